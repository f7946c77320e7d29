import fc from 'fast-check';
import { MAX_SCORE, type Catalogue, type Product } from '@/core/domain/catalogue/catalogue';
import { PRIORITIES, type Condition } from '@/core/domain/formula/formula';
import { starterCatalogue } from '../../../tests/support/starter-catalogue';

const indicatorIds = [...starterCatalogue.indicators.keys()];
const originals = [...starterCatalogue.products.values()];

const sample = <Value>(arbitrary: fc.Arbitrary<Value>, numRuns: number): Value[] =>
  fc.sample(arbitrary, { seed: 1, numRuns, unbiased: true });

/** Each has from `fewest` to `most` conditions. Their number, kind and priority are uniform. */
export function consultations(count: number, fewest: number, most: number): Condition[][] {
  const all = { minLength: indicatorIds.length, maxLength: indicatorIds.length };
  const draw = fc.tuple(
    fc.shuffledSubarray(indicatorIds, all),
    fc.array(fc.constantFrom(...PRIORITIES), all),
    fc.integer({ min: fewest, max: most }),
  );
  return sample(draw, count).map(([ids, priorities, length]) =>
    ids.slice(0, length).map((id, index) => ({ skinIndicatorId: id, priority: priorities[index] })),
  );
}

/** Copies the starter products in turn, with their safety data, and draws each score anew. */
function copied(
  size: number,
  noise: fc.Arbitrary<number>,
  rescore: (score: number, drawn: number) => number,
): Catalogue {
  const draws = sample(noise, size * indicatorIds.length).values();
  const copies = Array.from({ length: size }, (_, index): Product => {
    const original = originals[index % originals.length];
    const scores = indicatorIds.map((id) => [
      id,
      rescore(original.scores[id] ?? 0, draws.next().value),
    ]);
    return { ...original, id: index + 1, scores: Object.fromEntries(scores) };
  });
  const originalOf = (copy: Product) => originals[(copy.id - 1) % originals.length];
  const products = copies.map((copy) => {
    const conflictIds = copies
      .filter((other) => copy.safety.conflictIds.includes(originalOf(other).id))
      .map((other) => other.id);
    return { ...copy, safety: { ...copy.safety, conflictIds } };
  });
  return { ...starterCatalogue, products: new Map(products.map((item) => [item.id, item])) };
}

export const CATALOGUES = {
  /** Like a large supplier's range: variants of real products. */
  varied: (size: number) =>
    copied(size, fc.integer({ min: -2, max: 2 }), (score, shift) =>
      score === 0 ? 0 : Math.max(-MAX_SCORE, Math.min(MAX_SCORE, score + shift)),
    ),
  /** The hard case: nothing harms, so every active is a candidate, and none stands out. */
  dense: (size: number) => copied(size, fc.integer({ min: 0, max: MAX_SCORE }), (_, any) => any),
};
