import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ADMIN, DE, EN, installationForTests, ISO_TIME, NUMBER, PL } from './client';

const site = installationForTests({ SAMPLE_CATALOGUE: 'false' });
const ADMIN_API = '/secured/api/admin';

const texts = (english: string, german: string) => [
  { locale: EN, value: english },
  { locale: DE, value: german },
];
const scoreTable = (name: string) => readFileSync(`tests/fixtures/score-tables/${name}`);

test('a score table is previewed, imported and exported', async () => {
  const { admin } = site;
  const upload = `POST ${ADMIN_API}/evaluations/import?locale=en_GB`;
  const clean = scoreTable('clean.csv');
  const counts = { createdProducts: 4, createdIndicators: 3, changedScores: 11 };
  expect(await admin.refusal(upload, clean)).toBe(400);
  expect(await admin.ok(`${upload}&create=true&dryRun=true`, clean)).toMatchObject(counts);
  expect(await admin.ok(`GET ${ADMIN_API}/product/ids`)).toEqual([]);
  expect(await admin.ok(`${upload}&create=true`, clean)).toMatchObject(counts);

  const refused = await (await admin.send(upload, scoreTable('bad-cells.csv'))).json();
  expect(refused.errorDataList).toMatchObject([
    { row: 2, column: 4 },
    { row: 3, column: 3 },
    { row: 3, column: 5 },
    { row: 4, column: 1 },
  ]);

  const file = await admin.send(`GET ${ADMIN_API}/evaluations/export?locale=en_GB`);
  expect(file.headers.get('Content-Disposition')).toContain('evaluation_table.csv');
  const exported = Buffer.from(await file.arrayBuffer());
  expect(exported.toString().split(/\r?\n/)[0]).toBe(
    '\uFEFFProduct Name,"Acne, mild",Rötung,Suchość skóry',
  );
  expect(await admin.ok(upload, exported)).toMatchObject({ changedScores: 0, changes: [] });

  const withoutKind = Buffer.from('Product Name,Rötung\nTonik,3');
  expect(await admin.ok(`${upload}&create=true&kind=CARE`, withoutKind)).toMatchObject({
    createdProducts: 1,
  });
});

test('an imported entry can be posted back as it was read', async () => {
  const { admin } = site;
  await admin.ok(
    `POST ${ADMIN_API}/evaluations/import?create=true&kind=BASE`,
    Buffer.from('Name,Glow\nBalm,3'),
  );
  for (const path of ['product', 'skin-indicator']) {
    for (const entry of await admin.ok(`GET ${ADMIN_API}/${path}`)) {
      expect(await admin.ok(`POST ${ADMIN_API}/${path}`, entry)).toEqual({
        ...entry,
        version: entry.version + 1,
      });
    }
  }
});

test('a product and an indicator share one score, and are cloned without the id', async () => {
  const { admin } = site;
  const indicator = await admin.ok(`POST ${ADMIN_API}/skin-indicator`, {
    enabled: true,
    version: 0,
    skinIndicatorCategory: 'DAMAGE',
    names: texts('Scars', 'Narben'),
    descriptions: texts('Healed marks', 'Verheilte Male'),
    searchLinks: {},
    indicatorToProductEvaluation: {},
  });
  const posted = {
    enabled: true,
    productCategory: 'MODULAR',
    productUsage: 'BASE',
    names: texts('Light base', 'Leichte Basis'),
    descriptions: texts('Thin', 'Dünn'),
    searchLinks: { en_GB: 'https://example.com/base' },
    productToIndicatorEvaluation: { [indicator.id]: -7 },
    baseProductSuggestions: [
      { baseSize: 44, maxVolumeSuggestion: 50, recommendedInput: 0.5, increment: 1 },
    ],
    availableRegions: [],
    disallowedRegions: [],
  };
  const product = await admin.ok(`POST ${ADMIN_API}/product`, { ...posted, id: null, version: 0 });
  const { names, descriptions, ...fields } = posted;
  expect(product).toMatchObject({ ...fields, id: NUMBER, isInOffer: true });
  expect(product.names).toContainEqual({
    ...names[0],
    key: product.namePlaceholder,
    textType: 'PRODUCT_NAME',
    comment: '',
    version: NUMBER,
  });
  expect(product.descriptions).toContainEqual(expect.objectContaining(descriptions[1]));
  expect(await admin.ok(`GET ${ADMIN_API}/product/id?id=${product.id}`)).toEqual(product);

  const reread = await admin.ok(`GET ${ADMIN_API}/skin-indicator/id?id=${indicator.id}`);
  expect(reread.indicatorToProductEvaluation).toEqual({ [product.id]: -7 });
  expect(await admin.ok(`GET ${ADMIN_API}/skin-indicator/ids`)).toContain(indicator.id);
  expect(await admin.refusal(`POST ${ADMIN_API}/skin-indicator`, indicator)).toBe(409);

  const clone = await admin.ok(`POST ${ADMIN_API}/product`, { ...product, id: undefined });
  expect(clone.namePlaceholder).not.toBe(product.namePlaceholder);
  for (const fault of [
    { names: [names[0]] },
    { productToIndicatorEvaluation: { [indicator.id]: 11 } },
  ]) {
    expect(await admin.refusal(`POST ${ADMIN_API}/product`, { ...posted, ...fault })).toBe(400);
  }
});

test("a region's offer and bans reach its consultants", async () => {
  const { admin } = site;
  const form = { id: null, version: 0, name: 'South', defaultLocale: EN, enabled: false };
  const created = await admin.ok(`POST ${ADMIN_API}/regions`, form);
  expect(await site.visitor.ok('GET /public/api/candidate/regions')).toEqual([]);
  const [listed] = await admin.ok(`GET ${ADMIN_API}/regions`);
  const region = await admin.ok(`POST ${ADMIN_API}/regions`, { ...listed, enabled: true });
  expect(await admin.refusal(`POST ${ADMIN_API}/regions`, created)).toBe(409);
  const user = await site.addConsultant('south@example.com', region.id);

  const care = {
    enabled: true,
    productCategory: 'CARE',
    productUsage: 'READY_PRODUCT',
    names: texts('Mist', 'Spray'),
  };
  const { id } = await admin.ok(`POST ${ADMIN_API}/product`, care);
  const seen = () => user.ok('GET /secured/api/dataForEvaluations');
  async function list(name: string) {
    const url = `/secured/api/local-admin/products/${name}`;
    const saved = await admin.ok(`PUT ${url}`, { regionId: region.id, productIds: [id] });
    expect(saved).toMatchObject({
      productsId: expect.arrayContaining([id]),
      regionProductMap: { [region.id]: [id] },
    });
    expect(await admin.ok(`GET ${url}`)).toEqual(saved);
  }
  expect((await seen()).products.at(-1)).toMatchObject({ id, isInOffer: false });
  await list('availability');
  expect((await seen()).products.at(-1)).toMatchObject({ id, isInOffer: true });
  await list('disallowed');
  expect((await seen()).retired.products).toMatchObject([{ id }]);

  const remove = `DELETE ${ADMIN_API}/regions?id=${region.id}`;
  expect(await admin.refusal(remove)).toBe(409);
  await admin.ok(
    `DELETE /secured/api/local-admin/user?id=${(await user.ok('GET /secured/api/user')).id}`,
  );
  expect(await admin.ok(remove)).toBe(true);
});

test('a language is added, translated into and deleted', async () => {
  const { admin, visitor } = site;
  const locale = { language: 'cs', country: 'CZ' };
  const addable = await admin.ok(`GET ${ADMIN_API}/languages/all`);
  const czech = addable.find(({ language }) => language === 'cs');
  expect(czech).toEqual({ ...locale, name: expect.stringContaining('Czech') });
  await admin.ok(`POST ${ADMIN_API}/languages`, czech);
  expect(await admin.ok(`GET ${ADMIN_API}/languages`)).toContainEqual(locale);
  expect(await admin.ok('GET /secured/api/translations/locales')).toContainEqual(locale);

  const before = await visitor.ok('GET /public/api/translations/version');
  const text = {
    key: 'WELCOME_NOTE',
    locale,
    comment: 'Door',
    textType: 'INTERFACE',
    value: 'Vítejte',
  };
  const saved = await admin.ok('POST /secured/api/translations', { ...text, version: 0 });
  expect(saved).toEqual({ ...text, version: NUMBER });
  expect(await admin.ok('GET /secured/api/translations')).toContainEqual(saved);
  await admin.ok('POST /secured/api/translations', { ...saved, value: 'Ahoj' });
  expect(await admin.refusal('POST /secured/api/translations', saved)).toBe(409);
  expect((await visitor.ok('GET /public/api/translations')).WELCOME_NOTE).toEqual({
    cs_CZ: 'Ahoj',
  });
  expect((await visitor.ok('GET /public/api/translations/version')).id).not.toBe(before.id);

  expect(await admin.ok(`DELETE ${ADMIN_API}/languages?id=cs_cz`)).toBe(true);
  expect(await admin.refusal(`DELETE ${ADMIN_API}/languages?id=de_DE`)).toBe(409);
});

test('test e-mails go to the administrator', async () => {
  await site.admin.ok(`GET ${ADMIN_API}/emails?locale=${PL.language}_${PL.country}`);
  expect((await site.mailedLink(ADMIN)).origin).toBe(site.url);
});

test('the audit log is paged and filtered', async () => {
  const audit = `POST ${ADMIN_API}/audit`;
  const filter = { pageNo: 0, pageSize: 50, type: ['LOGIN_SUCCESS'], who: 'admin@' };
  const periods = [
    { from: null, to: null },
    { from: '', to: '' },
    { from: '2020-01-01', to: '2999-01-01' },
    { from: '2020-01-01T00:00:00.000Z', to: '2999-01-01T00:00:00+01:00' },
    { from: '2020-01-01T00:00', to: '2999-01-01T00:00:00' },
    { pageSize: 1000 },
  ];
  for (const period of periods) {
    expect(await site.admin.ok(audit, { ...filter, ...period })).toMatchObject({
      page: 0,
      totalPages: 1,
      mixtures: [{ createdDate: ISO_TIME, username: ADMIN, event: 'LOGIN_SUCCESS', message: '' }],
    });
  }
  expect((await site.admin.ok(audit, { to: '2020-01-01' })).mixtures).toEqual([]);
});
