import { expect, test } from 'vitest';
import { saveIndicator } from '@/core/contract/indicators';
import { saveAvailable, saveDisallowed } from '@/core/contract/offer';
import { saveProduct } from '@/core/contract/products';
import { getReadiness } from '@/core/contract/readiness';
import { saveRegion } from '@/core/contract/regions';
import { saveCaution } from '@/core/contract/safety';
import { toLocale } from '@/core/domain/locale';
import { named, postedIndicator, postedProduct } from '../support/catalogue-entries';
import { serverForTests, type TestUser } from '../support/server';

const [empty, starter] = [serverForTests({ env: { SAMPLE_CATALOGUE: 'false' } }), serverForTests()];

async function gapsOf(admin: TestUser) {
  const { gaps } = await admin.call(getReadiness);
  return Object.fromEntries(
    gaps.map(({ kind, entries }) => [kind, entries.map(({ name }) => name)]),
  );
}

test('the starter catalogue lacks nothing but being the brand’s', async () => {
  expect(Object.keys(await gapsOf(await starter.signIn('ADMIN')))).toEqual(['STARTER']);
});

test('each gap is named, and goes when it is mended', async () => {
  const admin = await empty.signIn('ADMIN');
  expect(await gapsOf(admin)).toEqual({ NO_BASE: [], NO_INDICATOR: [], NO_REGION: [] });

  const { id: regionId } = await admin.call(saveRegion, {
    body: { name: 'North', defaultLocale: toLocale('de_DE'), enabled: true },
  });
  const caution = await admin.call(saveCaution, {
    body: { names: { en_GB: 'Nuts', de_DE: 'Nüsse' } },
  });
  const dryness = await admin.call(saveIndicator, { body: postedIndicator('Dryness') });
  const safety = { cautionIds: [caution.id] };
  const base = await admin.call(saveProduct, {
    body: postedProduct('Base', { productUsage: 'BASE', safety }),
  });
  const oil = await admin.call(saveProduct, { body: postedProduct('Oil') });
  await admin.call(saveProduct, { body: postedProduct('Disabled', { enabled: false }) });
  const both = ['Base', 'Oil'];
  expect(await gapsOf(admin)).toEqual({
    CAUTION_WITHOUT_BASE: ['Nuts'],
    UNASSESSED: both,
    NO_LIMIT: ['Oil'],
    NO_JAR: ['Base'],
    NO_COMPOSITION: both,
    NO_SHELF_LIFE: both,
    UNHELPED: ['Dryness'],
    NOT_OFFERED: both,
    PRODUCT_TEXTS: both,
    INDICATOR_TEXTS: ['Dryness'],
  });

  const descriptions = named('About it');
  await admin.call(saveIndicator, { body: { ...dryness, descriptions } });
  const mended = {
    descriptions,
    safety: { assessed: true, cautionIds: [], maxSharePercent: 10 },
    usage: { inci: 'Aqua', daysAfterMixing: 30 },
    baseProductSuggestions: [
      { baseSize: 44, maxVolumeSuggestion: 50, recommendedInput: 1, increment: 1 },
    ],
    productToIndicatorEvaluation: { [dryness.id]: 5 },
  };
  for (const each of [base, oil]) await admin.call(saveProduct, { body: { ...each, ...mended } });
  await admin.call(saveAvailable, { body: { regionId, productIds: [base.id, oil.id] } });
  expect(await gapsOf(admin)).toEqual({});

  await admin.call(saveDisallowed, { body: { regionId, productIds: [base.id] } });
  expect(await gapsOf(admin)).toEqual({ NO_BASE: ['North'], NOT_OFFERED: ['Base'] });
});
