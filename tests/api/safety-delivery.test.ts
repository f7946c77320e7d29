import { expect, test } from 'vitest';
import { getEvaluationData, toCatalogue } from '@/core/contract/evaluations';
import { getTranslations, isEntryTextKey } from '@/core/contract/public-texts';
import { serverForTests } from '../support/server';
import { starterCatalogue, starterId } from '../support/starter-catalogue';

const server = serverForTests();

async function download() {
  const consultant = await server.signIn('APP_USER');
  const catalogue = toCatalogue(await consultant.call(getEvaluationData));
  return { catalogue, texts: await server.visitor.call(getTranslations) };
}

test('a device gets the safety and usage data of every starter product', async () => {
  const { catalogue } = await download();
  for (const { id, safety, usage } of starterCatalogue.products.values()) {
    const delivered = catalogue.products.get(id);
    expect(delivered?.safety).toEqual(safety);
    expect({ ...delivered?.usage, precautionsKey: null }).toEqual(usage);
  }
  expect(catalogue.substances?.get(starterId.substance('vitamin-a'))?.limitPercent).toBe(0.3);
});

test('cautions, substances and precautions are plain texts in every language', async () => {
  const { catalogue, texts } = await download();
  const keys = [
    catalogue.cautions?.get(starterId.caution('pregnancy'))?.nameKey ?? '',
    catalogue.substances?.get(starterId.substance('vitamin-a'))?.nameKey ?? '',
    catalogue.products.get(starterId.product('retinol'))?.usage?.precautionsKey ?? '',
  ];
  for (const key of keys) {
    expect(isEntryTextKey(key)).toBe(true);
    expect(Object.keys(texts[key] ?? {}).sort()).toEqual(['de_DE', 'en_GB', 'es_ES', 'pl_PL']);
  }
  const [pregnancy, , precautions] = keys.map((key) => texts[key]?.en_GB);
  expect(pregnancy).toBe('Pregnancy');
  expect(precautions?.split('\n')).toHaveLength(6);
});
