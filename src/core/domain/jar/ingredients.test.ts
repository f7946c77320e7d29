import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { catalogueOf, product } from '../../../../tests/support/sample-catalogue';
import { UsageDataSchema } from '../catalogue/usage-data';
import { mergeIngredients } from './ingredients';

/** The name for the label, and other ways in which suppliers write it. */
const SPELLINGS = [
  ['Aqua', 'Water', 'Aqua (Water)', 'Aqua/Eau'],
  ['Tocopherol', 'Vitamin E'],
  ['Glycerin'],
  ['Zinc Oxide'],
  ['Zinc Oxide (nano)'],
  ['1,2-Hexanediol'],
  ['Caprylic/Capric Triglyceride'],
  ['Urea'],
];

function merge(components: { usage: object; volume: number }[]) {
  const products = components.map(({ usage }, index) =>
    product(index + 1, 'ACTIVE', { usage: v.parse(UsageDataSchema, usage) }),
  );
  return mergeIngredients(
    components.map(({ volume }, index) => ({ productId: index + 1, volume })),
    { ...catalogueOf(products), synonyms: [['Tocopherol', 'Vitamin E']] },
  );
}

// Whole numbers, so that the independent sum has no rounding.
const component = fc.record({
  tenthsOfMl: fc.integer({ min: 1, max: 500 }),
  centigramsPerMl: fc.integer({ min: 70, max: 160 }),
  spellings: fc.shuffledSubarray(SPELLINGS, { minLength: 1 }),
  spelling: fc.nat(3),
  percents: fc.array(fc.nat(14), { minLength: 7, maxLength: 7 }),
});

test('the merged list has each ingredient once, in the order of an independent sum', () => {
  fc.assert(
    fc.property(fc.array(component, { minLength: 1, maxLength: 6 }), (drawn) => {
      const weights = new Map<string, number>();
      const components = drawn.map(({ tenthsOfMl, centigramsPerMl, spellings, ...rest }) => {
        const minor = rest.percents.slice(0, spellings.length - 1);
        const percents = [minor.reduce((left, percent) => left - percent, 100), ...minor];
        const composition = spellings.map((names, index) => {
          const weight = tenthsOfMl * centigramsPerMl * percents[index];
          weights.set(names[0], (weights.get(names[0]) ?? 0) + weight);
          return { inci: names[rest.spelling % names.length], percent: percents[index] || null };
        });
        return { volume: tenthsOfMl / 10, usage: { composition, density: centigramsPerMl / 100 } };
      });
      const merged = merge(components) ?? [];
      expect(merged.toSorted()).toEqual([...weights.keys()].sort());
      expect(merged.map((name) => weights.get(name))).toEqual(
        [...weights.values()].sort((one, other) => other - one),
      );
    }),
    { seed: 1223, numRuns: 500 },
  );
});

test.each(['', 'Aqua, Urea', 'Aqua, Urea 40%'])('"%s" allows no true order', (inci) => {
  const base = { volume: 44, usage: { inci: 'Aqua 95%, Glycerin 5%' } };
  expect(merge([base, { volume: 1, usage: { inci } }])).toBeUndefined();
  expect(merge([base, { volume: 0, usage: { inci } }])).toEqual(['Aqua', 'Glycerin']);
});
