import { expect, test } from 'vitest';
import {
  assessed,
  catalogueOf,
  mixOf,
  product,
  used,
} from '../../../../tests/support/sample-catalogue';
import type { Product } from '../catalogue/catalogue';
import { portionsOf, type Condition } from '../formula/formula';
import { propose } from './propose';
import { swapsFor } from './swap';

const conditions: Condition[] = [1, 2].map((id) => ({ skinIndicatorId: id, priority: 'MEDIUM' }));
const active = (id: number, scores: Product['scores'], rest: Partial<Product> = {}) =>
  product(id, 'ACTIVE', { scores, ...rest });
const base = product(1, 'BASE');
const [staying, outgoing] = [active(2, { 1: 9 }), active(3, { 2: 9 })];
const formula = {
  ...mixOf([base, 45], [staying, 2], [outgoing, 3]),
  skinIndicatorWithPriorityDtos: conditions,
};

function swaps(going: Product, others: Product[], outOfStock: number[] = []) {
  const catalogue = catalogueOf([base, staying, outgoing, ...others]);
  return swapsFor({ formula, outgoing: going, catalogue, outOfStockIds: new Set(outOfStock) }).map(
    (swap) => portionsOf(swap.formula).map(({ productId, volume }) => `${productId}: ${volume}`),
  );
}

test('the best swap covers what the outgoing active did, and nothing else changes', () => {
  expect(swaps(outgoing, [active(4, { 1: 8 }), active(5, { 2: 6 })])).toEqual([
    ['1: 45', '2: 2', '5: 3'],
    ['1: 45', '2: 2', '4: 3'],
  ]);
});

test('what is out of stock, withdrawn, harmful or in conflict is no swap', () => {
  const unfit = [
    active(4, { 2: 8 }),
    active(5, { 2: 8 }, { retired: true }),
    active(6, { 1: -1, 2: 8 }),
    active(7, { 2: 8 }, assessed({ conflictIds: [staying.id] })),
  ];
  expect(swaps(outgoing, unfit, [4])).toEqual([]);
});

test('a stronger active gets a smaller dose, and the base fills the jar', () => {
  const strong = active(4, { 2: 8 }, assessed({ maxSharePercent: 2 }));
  expect(swaps(outgoing, [strong])).toEqual([['1: 47', '2: 2', '4: 1']]);
});

test('another base must leave room for the actives', () => {
  const sized = (id: number, baseSize: number) =>
    product(id, 'BASE', {
      jarSizes: [{ baseSize, maxVolumeSuggestion: 50, recommendedInput: 1, increment: 0.5 }],
    });
  expect(swaps(base, [sized(4, 47), sized(5, 45)])).toEqual([['5: 45', '2: 2', '3: 3']]);
});

test('another base must come in the same jar', () => {
  const small = { baseSize: 26, maxVolumeSuggestion: 30, recommendedInput: 1, increment: 0.5 };
  expect(swaps(base, [product(4, 'BASE', { jarSizes: [small] }), product(5, 'BASE')])).toEqual([
    ['5: 45', '2: 2', '3: 3'],
  ]);
});

test('a proposal leaves out what is out of stock unless it is pinned, and says so', () => {
  const catalogue = catalogueOf([base, staying, outgoing]);
  const proposed = (outOfStock: number[], pinnedIds: number[] = []) =>
    propose({
      catalogue,
      conditions,
      jarVolume: 50,
      outOfStockIds: new Set(outOfStock),
      pinnedIds,
    });
  expect(proposed([3]).actives).toMatchObject([{ productId: 2 }]);
  expect(proposed([2, 3], [3]).actives).toMatchObject([{ productId: 3 }]);
  expect(proposed([2, 3]).gaps.actives).toBe('OUT_OF_STOCK');
});

test('a suspect of a reaction is no swap', () => {
  const catalogue = catalogueOf([
    base,
    staying,
    outgoing,
    active(4, { 2: 8 }),
    active(5, { 2: 1 }),
  ]);
  expect(swapsFor({ formula, outgoing, catalogue, leftOutIds: [4] })).toMatchObject([
    { product: { id: 5 } },
  ]);
});

test('pinning the sunscreen keeps the care product beside it', () => {
  const evening = active(2, { 1: 9 }, used({ timeOfUse: 'EVENING' }));
  const serum = product(3, 'CARE', { scores: { 1: 5 } });
  const sunscreen = product(4, 'CARE', used({ layer: 'SUNSCREEN' }));
  const request = {
    catalogue: catalogueOf([base, evening, serum, sunscreen]),
    conditions,
    jarVolume: 50,
  };
  for (const pinnedIds of [[], [sunscreen.id]])
    expect(propose({ ...request, pinnedIds }).careIds).toEqual([serum.id, sunscreen.id]);
});
