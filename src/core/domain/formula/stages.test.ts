import { expect, test } from 'vitest';
import { formulaAfter } from '../../../../tests/support/sample-catalogue';
import { DEFAULT_JAR } from '../jar/jar';
import { chooseBase, toggleCondition } from './formula-edits';
import { needsAcknowledging, nextStage, previousStage, resolveStage, STAGES } from './stages';

const empty = formulaAfter();
const creamOnly = formulaAfter(chooseBase(1, DEFAULT_JAR));
const complete = toggleCondition(1)(creamOnly);

test('with conditions and a cream, next and back visit every stage in order', () => {
  expect(STAGES.map((stage) => nextStage(stage, complete))).toEqual([
    ...STAGES.slice(1),
    undefined,
  ]);
  expect(STAGES.map((stage) => previousStage(stage, complete))).toEqual([
    undefined,
    ...STAGES.slice(0, -1),
  ]);
});

test('without conditions, next passes over the suggestions', () => {
  expect(nextStage('CONDITIONS', creamOnly)).toBe('PERSONALIZED');
});

test('every way to the volumes of an empty jar ends at the suggestions', () => {
  expect(resolveStage('PERSONALIZED', empty)).toBe('PERSONALIZED_SUGGESTIONS');
  expect(nextStage('CONDITIONS', empty)).toBe('PERSONALIZED_SUGGESTIONS');
  expect(previousStage('WASH', empty)).toBe('PERSONALIZED_SUGGESTIONS');
  expect(nextStage('PERSONALIZED_SUGGESTIONS', empty)).toBeUndefined();
});

test.each([
  ['PERSONALIZED_SUGGESTIONS', 'PERSONALIZED', false],
  ['PERSONALIZED', 'WASH', true],
  ['CONDITIONS', 'FORMULA', true],
  ['READY', 'FORMULA', true],
  ['FORMULA', 'READY', false],
] as const)('warnings bar the way from %s to %s: %s', (from, to, bars) => {
  expect(needsAcknowledging(from, to)).toBe(bars);
});
