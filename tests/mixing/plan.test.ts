import { expect, test } from 'vitest';
import type { Catalogue, Product } from '@/core/domain/catalogue/catalogue';
import { checkFormula } from '@/core/domain/safety/check-formula';
import { planMixing } from '@/features/mixing/plan';
import { pdfInput } from '../support/pdf-input';
import { starterCatalogue as catalogue, starterId } from '../support/starter-catalogue';

const BASE = starterId.product('light-cream-base');
const RETINOL = starterId.product('retinol');
const MILK = starterId.product('gentle-cleansing-milk');
const pregnant = { cautionIds: [starterId.caution('pregnancy')], avoidedProductIds: [] };

const withRetinol = (volume: number) =>
  pdfInput({
    specialMixedProducts: {
      baseProducts: [{ productId: BASE, volume: 44 }],
      activeProducts: [{ productId: RETINOL, volume }],
    },
    washProducts: [{ productId: MILK }],
  }).formula;

function changing(id: number, changes: Partial<Product> | undefined): Catalogue {
  const products = [...catalogue.products.values()].flatMap((product) => {
    if (product.id !== id) return [product];
    return changes ? [{ ...product, ...changes }] : [];
  });
  return { ...catalogue, products: new Map(products.map((product) => [product.id, product])) };
}

const smallJar = planMixing(withRetinol(1), { catalogue }).jars.find(
  ({ maxVolumeSuggestion }) => maxVolumeSuggestion === 30,
)?.baseSize;

test('another jar rounds the actives down, and voids the ticks', () => {
  const own = planMixing(withRetinol(1.1), { catalogue });
  const small = planMixing(withRetinol(1.1), { catalogue, jarBaseSize: smallJar });
  expect(own.steps.map(({ volume }) => volume)).toEqual([44, 1.1]);
  expect(small.steps.map(({ volume }) => volume)).toEqual([26.5, 0.6]);
  expect(new Set([...own.steps, ...small.steps].map(({ key }) => key)).size).toBe(4);
});

test('a jar so small that an active drops out is refused', () => {
  expect(planMixing(withRetinol(0.1), { catalogue, jarBaseSize: smallJar }).refusals).toEqual([
    { reason: 'TOO_LITTLE', productIds: [RETINOL] },
  ]);
});

test.each([{ retired: true }, undefined])('a withdrawn component is refused: %j', (changes) => {
  expect(planMixing(withRetinol(1), { catalogue: changing(RETINOL, changes) }).refusals).toEqual([
    { reason: 'RETIRED', productIds: [RETINOL] },
  ]);
});

test('a withdrawn cleanser does not stop the cream', () => {
  const plan = planMixing(withRetinol(1), { catalogue: changing(MILK, { retired: true }) });
  expect(plan.refusals).toEqual([]);
});

test('a caution that came after the save is a new warning, and an acknowledged one is not', () => {
  const formula = withRetinol(1);
  expect(planMixing(formula, { catalogue, client: pregnant }).newWarnings).toMatchObject([
    { kind: 'CAUTION', productId: RETINOL },
  ]);
  const acknowledgements = checkFormula(formula, catalogue, pregnant).warnings;
  const bench = { catalogue, client: pregnant, jarBaseSize: smallJar };
  const plan = planMixing({ ...formula, acknowledgements }, bench);
  expect(plan.newWarnings).toEqual([]);
  expect(plan.findings.warnings).toHaveLength(1);
});

test('a cleanser that the card rules out is a warning at the bench', () => {
  const client = { cautionIds: [], avoidedProductIds: [MILK] };
  expect(planMixing(withRetinol(1), { catalogue, client }).newWarnings).toMatchObject([
    { kind: 'AVOIDED', productId: MILK },
  ]);
});

test('rounding that lifts the base’s share does not reopen its warning', () => {
  const client = { cautionIds: [], avoidedProductIds: [BASE] };
  const formula = withRetinol(1.3);
  const acknowledgements = checkFormula(formula, catalogue, client).warnings;
  const plan = planMixing(
    { ...formula, acknowledgements },
    { catalogue, client, jarBaseSize: smallJar },
  );
  expect(plan.findings.warnings[0].percent).toBeGreaterThan(acknowledgements[0].percent);
  expect(plan.newWarnings).toEqual([]);
});
