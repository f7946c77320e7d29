import { beforeAll, describe, expect, test } from 'vitest';
import { getOutline } from '@/core/contract/entries';
import { getEvaluationData } from '@/core/contract/evaluations';
import {
  getIndicator,
  getIndicatorIds,
  getIndicatorPage,
  getIndicators,
  saveIndicator,
} from '@/core/contract/indicators';
import {
  getProduct,
  getProductIds,
  getProductPage,
  getProducts,
  saveProduct,
} from '@/core/contract/products';
import { getTranslations, getTranslationVersion } from '@/core/contract/public-texts';
import { named, postedIndicator, postedProduct, textsIn } from '../support/catalogue-entries';
import { serverForTests, type TestUser } from '../support/server';

const server = serverForTests({ env: { SAMPLE_CATALOGUE: 'false' } });
let admin: TestUser;
beforeAll(async () => {
  admin = await server.signIn('ADMIN');
});

const JAR = { baseSize: 28, maxVolumeSuggestion: 30, recommendedInput: 0.3, increment: 0.1 };
const addProduct = (name: string, fields?: object) =>
  admin.call(saveProduct, { body: postedProduct(name, fields) });
const addIndicator = (name: string, fields?: object) =>
  admin.call(saveIndicator, { body: postedIndicator(name, fields) });
const product = ({ id }: { id: number }) => admin.call(getProduct, { query: { id } });
const indicator = ({ id }: { id: number }) => admin.call(getIndicator, { query: { id } });

describe('a product', () => {
  test('is stored with every field, and every reading route finds it', async () => {
    const dryness = await addIndicator('Dryness');
    const saved = await addProduct('Rich base', {
      productUsage: 'BASE',
      descriptions: textsIn({ en_GB: " It's {rich} ", de_DE: 'Reich', pl_PL: '' }),
      searchLinks: { en_GB: 'https://example.com/rich', de_DE: '' },
      baseProductSuggestions: [JAR],
      productToIndicatorEvaluation: { [dryness.id]: 7 },
    });

    expect(saved).toMatchObject({
      version: 0,
      enabled: true,
      productUsage: 'BASE',
      baseProductSuggestions: [JAR],
      productToIndicatorEvaluation: { [dryness.id]: 7 },
      descriptions: [
        { locale: { language: 'de', country: 'DE' }, value: 'Reich' },
        {
          key: saved.descriptionPlaceholder,
          textType: 'PRODUCT_DESCRIPTION',
          value: "It's {rich}",
        },
      ],
    });
    expect(saved.searchLinks).toEqual({ en_GB: 'https://example.com/rich' });
    expect(await product(saved)).toEqual(saved);
    expect(await admin.call(getProducts)).toContainEqual(saved);
    expect(await admin.call(getProductIds)).toContain(saved.id);
    expect(await admin.call(getIndicators)).toContainEqual(await indicator(dryness));
    expect(await admin.call(getIndicatorIds)).toContain(dryness.id);
  });

  test('can be posted back as it was read, and without its id that is a clone', async () => {
    const original = await addProduct('Gel', {
      productUsage: 'BASE',
      baseProductSuggestions: [JAR],
    });
    expect(await admin.call(saveProduct, { body: original })).toEqual({ ...original, version: 1 });

    const clone = await admin.call(saveProduct, { body: { ...original, id: null } });
    expect(clone.id).not.toBe(original.id);
    expect(clone.baseProductSuggestions).toEqual([JAR]);
    expect(clone.names.map(({ key }) => key)).not.toContain(original.namePlaceholder);
  });

  test('keeps the parts that an update leaves out, and loses a text that its list leaves out', async () => {
    const { id: indicatorId } = await addIndicator('Tightness');
    const before = await addProduct('Balm', {
      names: [...named('Balm'), ...textsIn({ pl_PL: 'Balsam' })],
      descriptions: named('Soft'),
      searchLinks: { de_DE: 'https://example.com' },
      productToIndicatorEvaluation: { [indicatorId]: 3 },
    });
    const after = await addProduct('Balm', { id: before.id, enabled: undefined });
    const names = before.names.filter(({ value }) => value !== 'Balsam');
    expect(after).toEqual({ ...before, version: 1, names });
  });

  test('is a ready product without jars in any category but MODULAR', async () => {
    const fields = { productCategory: 'CARE', productUsage: 'BASE', baseProductSuggestions: [JAR] };
    expect(await addProduct('Serum', fields)).toMatchObject({
      productUsage: 'READY_PRODUCT',
      baseProductSuggestions: [],
    });
  });

  test.each([
    [{ names: textsIn({ en_GB: 'Only English' }) }, 'ERROR_COUNTRY_VALUE_REQUIRED'],
    [{ names: textsIn({ en_GB: '  ', de_DE: 'Name' }) }, 'ERROR_COUNTRY_VALUE_REQUIRED'],
    [{ descriptions: textsIn({ en_GB: 'Text', de_DE: '' }) }, 'ERROR_COUNTRY_VALUE_REQUIRED'],
    [{ names: named('x'.repeat(201)) }, 'ERROR_TOO_LONG'],
    [{ names: named('nul\0') }, 'ERROR_BAD_CHARACTER'],
    [{ names: [...named('A'), ...textsIn({ fi_FI: 'B' })] }, 'ERROR_UNKNOWN_LANGUAGE'],
    [{ productUsage: 'READY_PRODUCT' }, 'ERROR_MODULAR_USAGE'],
    [{ searchLinks: { en_GB: 'javascript:void(0)' } }, 'ERROR_WEB_ADDRESS'],
    [{ baseProductSuggestions: [{ ...JAR, baseSize: 0.5 }] }, 'ERROR_TOO_LOW'],
    [{ baseProductSuggestions: [{ ...JAR, increment: 0.25 }] }, 'ERROR_VOLUME_STEP'],
    [{ productToIndicatorEvaluation: { 1: 11 } }, 'ERROR_TOO_HIGH'],
    [{ productToIndicatorEvaluation: { 1: 1.5 } }, 'ERROR_NOT_WHOLE'],
    [{ productToIndicatorEvaluation: { 9999: 1 } }, 'ERROR_UNKNOWN_INDICATOR'],
  ])('is refused whole for bad input %#: %j', async (fields, translationKey) => {
    const before = await admin.call(getProductIds);
    const { status, fault } = await admin.send(saveProduct, { body: postedProduct('Bad', fields) });
    expect({ status, fault }).toMatchObject({ status: 400, fault: { translationKey } });
    expect(await admin.call(getProductIds)).toEqual(before);
  });

  test('that never existed is 404, to read and to update', async () => {
    const body = postedProduct('Ghost', { id: 9999 });
    expect((await admin.send(getProduct, { query: { id: 9999 } })).status).toBe(404);
    expect((await admin.send(saveProduct, { body })).status).toBe(404);
  });
});

describe('staleness', () => {
  test('of two saves from one version, exactly one wins', async () => {
    const opened = await addProduct('Contested');
    const answers = await Promise.all(
      ['One', 'Two'].map((name) =>
        admin.send(saveProduct, { body: { ...opened, names: named(name) } }),
      ),
    );
    expect(answers.filter(({ code }) => code === 'STALE')).toHaveLength(1);
    expect(await product(opened)).toEqual(answers.find(({ status }) => status === 200)?.body);
  });

  test("a product's changed score makes that indicator stale, and no other", async () => {
    const [changed, kept] = [await addIndicator('Changed'), await addIndicator('Kept')];
    const scores = { [changed.id]: 2, [kept.id]: 5 };
    const oil = await addProduct('Oil', { productToIndicatorEvaluation: scores });
    const editors = [await indicator(changed), await indicator(kept)];

    const productToIndicatorEvaluation = { [kept.id]: 5 };
    await admin.call(saveProduct, { body: { ...oil, productToIndicatorEvaluation } });

    expect((await indicator(changed)).indicatorToProductEvaluation).toEqual({});
    expect((await admin.send(saveIndicator, { body: editors[0] })).status).toBe(409);
    expect((await admin.send(saveIndicator, { body: editors[1] })).status).toBe(200);
  });

  test("an indicator's changed score makes that product stale, and no other", async () => {
    const [changed, other] = [await addProduct('Acid'), await addProduct('Water')];
    const scores = { [changed.id]: -4, [other.id]: 0 };
    const sting = await addIndicator('Sting', { indicatorToProductEvaluation: scores });

    expect((await product(changed)).productToIndicatorEvaluation).toEqual({ [sting.id]: -4 });
    expect((await admin.send(saveProduct, { body: changed })).status).toBe(409);
    expect((await admin.send(saveProduct, { body: other })).status).toBe(200);
  });
});

test.each([
  ['SAVE_PRODUCT', saveProduct, postedProduct('News')],
  ['SAVE_INDICATOR', saveIndicator, postedIndicator('News')],
])('%s is audited, and reaches devices', async (type, endpoint, body) => {
  const author = await server.signIn('ADMIN');
  const tag = (await author.send(getEvaluationData)).headers.get('ETag') ?? '';
  const texts = await server.visitor.call(getTranslationVersion);

  const { namePlaceholder } = await author.call(endpoint, { body });

  const data = await author.send(getEvaluationData, { headers: { 'If-None-Match': tag } });
  expect(data.text).toContain(namePlaceholder);
  expect((await server.visitor.call(getTranslationVersion)).id).not.toBe(texts.id);
  expect((await server.visitor.call(getTranslations))[namePlaceholder]?.en_GB).toBe('News');
  expect((await server.auditTrail(author.email)).at(-1)).toBe(type);
});

describe('the lists', () => {
  const namesOf = async (query: object) =>
    (await admin.call(getProductPage, { query: { ...query } })).entries.map(({ name }) => name);

  beforeAll(async () => {
    const polish = textsIn({ pl_PL: 'Łagodny zzq' });
    await addProduct('zzq 10', { names: [...named('zzq 10'), ...polish] });
    await addProduct('zzq 9', { productCategory: 'CARE' });
    await addProduct('zzq 100%', { enabled: false });
    await addIndicator('zzq scar', { skinIndicatorCategory: 'DAMAGE' });
  });

  test.each([
    [{ search: 'ZZQ' }, ['zzq 9', 'zzq 10', 'zzq 100%']],
    [{ search: 'lagodny' }, ['zzq 10']],
    [{ search: '%' }, ['zzq 100%']],
    [{ search: 'zzq', hide: 'ACTIVE,BASE' }, ['zzq 9']],
    [{ search: 'zzq', status: 'disabled' }, ['zzq 100%']],
    [{ search: 'zzq', pageSize: 2, pageNo: 1 }, ['zzq 100%']],
    [{ search: 'zzq', locale: 'pl_PL', status: 'enabled' }, ['Łagodny zzq', 'zzq 9 DE']],
  ])('%j finds %j', async (query, expected) => {
    expect(await namesOf(query)).toEqual(expected);
  });

  test('indicators are filtered by category', async () => {
    const page = (hide: string) => admin.call(getIndicatorPage, { query: { search: 'zzq', hide } });
    expect(await page('DISEASE')).toMatchObject({ entries: [{ name: 'zzq scar' }], totalPages: 1 });
    expect(await page('DAMAGE')).toEqual({ entries: [], totalPages: 0 });
  });

  test('a local administrator can name the products, but not change them', async () => {
    const local = await server.signIn('LOCAL_ADMIN');
    expect((await local.call(getOutline)).products.map(({ name }) => name)).toContain('zzq 100%');
    expect((await local.send(saveProduct, { body: postedProduct('Hers') })).status).toBe(403);
  });
});
