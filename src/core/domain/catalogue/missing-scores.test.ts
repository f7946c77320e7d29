import { expect, test } from 'vitest';
import { catalogueOf, indicator, mixOf, product } from '../../../../tests/support/sample-catalogue';
import { areScoresGone, conditionOutlooks } from './effects';

const base = product(1, 'BASE');
const active = product(2, 'ACTIVE', { scores: { 1: 9 } });
const skinIndicatorWithPriorityDtos = [{ skinIndicatorId: 1, priority: 'HIGH' as const }];

test('an active at 0 ml gets no credit', () => {
  const { products } = catalogueOf([base, active]);
  const helperAt = (volume: number) =>
    conditionOutlooks(
      { ...mixOf([base, 44], [active, volume]), skinIndicatorWithPriorityDtos },
      products,
    )[0].helper?.entry;
  expect([helperAt(0.1), helperAt(0)]).toEqual([active, undefined]);
});

test('the scores of what is retired are gone, which a score of 0 is not', () => {
  const formula = mixOf([base, 44]);
  const retired = { retired: true };
  expect(areScoresGone(formula, 1, catalogueOf([base], [indicator(1)]))).toBe(false);
  expect(areScoresGone(formula, 1, catalogueOf([base], [indicator(1, retired)]))).toBe(true);
  expect(areScoresGone(formula, 1, catalogueOf([{ ...base, ...retired }], [indicator(1)]))).toBe(
    true,
  );
});
