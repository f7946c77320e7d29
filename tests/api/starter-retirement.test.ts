import { expect, test } from 'vitest';
import { adoptStarterEntry, previewRetirement, retireStarter } from '@/core/contract/entries';
import { getEvaluationData } from '@/core/contract/evaluations';
import { getProduct, saveProduct } from '@/core/contract/products';
import { getTranslations } from '@/core/contract/public-texts';
import { postedProduct } from '../support/catalogue-entries';
import { serverForTests } from '../support/server';

const server = serverForTests();
const idsOf = (entries: { id: number }[]) => entries.map(({ id }) => id).sort((a, b) => a - b);

test('retiring disables what the preview named, and spares what the brand has adopted', async () => {
  const admin = await server.signIn('ADMIN');
  const edited = await admin.call(getProduct, { query: { id: 1 } });
  await admin.call(saveProduct, { body: { ...edited, productToIndicatorEvaluation: {} } });
  await admin.call(adoptStarterEntry, { body: { table: 'product', id: edited.id } });
  const own = await admin.call(saveProduct, {
    body: postedProduct('Own serum', { productToIndicatorEvaluation: { 2: 8 } }),
  });
  const openEditor = await admin.call(getProduct, { query: { id: 2 } });

  const { retiring, staying } = await admin.call(previewRetirement);
  expect(staying).toEqual({ products: 2, indicators: 1 });
  expect((await admin.call(getEvaluationData)).illustrative).toBe(true);

  expect(await admin.call(retireStarter)).toEqual({
    products: retiring.products.length,
    indicators: retiring.indicators.length,
  });

  const data = await admin.call(getEvaluationData);
  expect(idsOf(data.products)).toEqual([edited.id, own.id]);
  expect(idsOf(data.skinIndicators)).toEqual([2]);
  expect(idsOf(data.retired.products)).toEqual(idsOf(retiring.products));
  expect(idsOf(data.retired.skinIndicators)).toEqual(idsOf(retiring.indicators));
  expect(data.illustrative).toBe(false);
  // Saved formulas name what they hold through these texts.
  expect(await server.visitor.call(getTranslations)).toHaveProperty([openEditor.namePlaceholder]);
  expect((await admin.send(saveProduct, { body: openEditor })).code).toBe('STALE');
  expect(await server.auditTrail(admin.email)).toContain('RETIRE_STARTER_CATALOGUE');
  expect(await admin.call(retireStarter)).toEqual({ products: 0, indicators: 0 });
});
