import { expect, test } from 'vitest';
import {
  catalogueOf,
  formulaAfter,
  indicator,
  product,
} from '../../../../tests/support/sample-catalogue';
import { toggleCondition, toggleProduct } from '../formula/formula-edits';
import { conditionOutlooks, mixEffects, notableEffects, reasonsFor } from './effects';
import { rankProducts } from './ranking';

const base = product(1, 'BASE', { scores: { 1: 5, 4: -2, 5: 9 } });
const retinol = product(2, 'ACTIVE', { scores: { 1: 10, 2: 10, 3: -10 } });
const banned = product(3, 'ACTIVE', { scores: { 1: 10 }, retired: true });
const catalogue = catalogueOf(
  [base, retinol, banned],
  [...[1, 2, 3, 4].map((id) => indicator(id)), indicator(5, { retired: true })],
);
const formula = formulaAfter(
  ...[1, 2, 3].map(toggleCondition),
  ...[base, retinol].map((item) => toggleProduct(item, catalogue.products)),
);
const conditions = formula.skinIndicatorWithPriorityDtos;

test('the ranking is best first, keeps the order of ties and leaves out retired products', () => {
  const ranking = rankProducts([{ ...base, id: 9 }, base, banned, retinol], conditions);
  expect(ranking.map((ranked) => ranked.product.id)).toEqual([2, 9, 1]);
});

test('a well-ranked product still names what it harms', () => {
  expect(reasonsFor(retinol, conditions)).toEqual({ helps: [1, 2], harms: [3] });
});

test('each condition gets its best helper and every harm', () => {
  expect(conditionOutlooks(formula, catalogue.products)).toEqual([
    { indicatorId: 1, helper: { entry: retinol, value: 100 }, harms: [] },
    { indicatorId: 2, helper: { entry: retinol, value: 100 }, harms: [] },
    { indicatorId: 3, helper: undefined, harms: [{ entry: retinol, value: -100 }] },
  ]);
});

test('the mix lists marked effects by volume, on any indicator in use', () => {
  const effects = mixEffects(formula, catalogue);
  expect(effects.map(({ entry, value }) => [entry.id, Math.round(value)])).toEqual([
    [1, 51],
    [4, -20],
  ]);
});

test('the facts of either kind of entry leave out weak and retired ones', () => {
  expect(notableEffects(base, catalogue).map(({ value }) => value)).toEqual([50, -20]);
  expect(notableEffects(indicator(1), catalogue).map(({ entry }) => entry)).toEqual([
    retinol,
    base,
  ]);
});
