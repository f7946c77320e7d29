import { beforeAll, expect, test } from 'vitest';
import { getEvaluationData, toCatalogue } from '@/core/contract/evaluations';
import { saveProduct } from '@/core/contract/products';
import { deleteSynonyms, saveSynonyms } from '@/core/contract/synonyms';
import { ingredientsOf } from '@/core/domain/catalogue/ingredient-names';
import { postedProduct } from '../support/catalogue-entries';
import { serverForTests } from '../support/server';

const server = serverForTests();
let admin;
beforeAll(async () => {
  admin = await server.logInAs((await server.addAccount('ADMIN')).email);
});

const save = (fields) => admin.call(saveProduct, { body: postedProduct('Oil', fields) });
const composition = [
  { inci: 'Aqua (Water)', percent: 99.2 },
  { inci: 'Vitamin E', percent: null },
];

test('the text and the composition set each other, and a caller of 0.2.0 loses no percentages', async () => {
  const inci = 'Aqua (Water), Vitamin E';
  const { id, usage } = await save({ usage: { composition, density: 0.9 } });
  expect(usage).toMatchObject({ inci, composition, density: 0.9 });
  expect((await save({ id, usage: { inci } })).usage).toEqual(usage);
  expect((await save({ usage })).usage).toEqual(usage);

  const rewritten = { inci: 'Ingredients: Urea 5%', composition: [{ inci: 'Urea', percent: 5 }] };
  for (const target of [{ id }, {}]) {
    expect(
      (await save({ ...target, usage: { ...usage, inci: rewritten.inci } })).usage,
    ).toMatchObject(rewritten);
  }
  expect((await save({ id, usage: { composition: [], density: null } })).usage).toMatchObject({
    inci: '',
    density: 1,
  });
});

test.each([
  [{ composition: [...composition, { inci: 'Urea', percent: 5 }] }, 'ERROR_COMPOSITION_OVER_100'],
  [
    { composition: Array.from({ length: 400 }, () => ({ inci: 'Urea' })) },
    'ERROR_COMPOSITION_TOO_LONG',
  ],
  [{ composition: [{ inci: ' ' }] }, 'ERROR_REQUIRED'],
  [{ density: 0 }, 'ERROR_TOO_LOW'],
])('refuses bad usage %#', async (usage, translationKey) => {
  const { status, fault } = await admin.send(saveProduct, {
    body: postedProduct('Oil', { usage }),
  });
  expect([status, fault]).toMatchObject([400, { translationKey }]);
});

test('joined names reach devices, belong to one group, and can be parted', async () => {
  const { id } = await save({ usage: { composition } });
  async function namesOnDevice() {
    const catalogue = toCatalogue(await admin.call(getEvaluationData));
    return ingredientsOf(catalogue.products.get(id), catalogue).map(({ name }) => name);
  }
  expect(await namesOnDevice()).toEqual(['Aqua', 'Vitamin E']);
  const group = await admin.call(saveSynonyms, { body: { names: ['Tocopherol', 'vitamin e'] } });
  expect(await namesOnDevice()).toEqual(['Aqua', 'Tocopherol']);

  const refusalOf = async (body) =>
    (await admin.send(saveSynonyms, { body })).fault?.translationKey;
  expect(await refusalOf({ names: ['VITAMIN-E', 'E307'] })).toBe('ERROR_SYNONYM_TAKEN');
  expect(await refusalOf({ names: ['Urea', 'UREA', '-'] })).toBe('ERROR_SYNONYMS_TOO_FEW');
  expect(await refusalOf(group)).toBeUndefined();
  expect((await admin.send(saveSynonyms, { body: group })).status).toBe(409);

  await admin.call(deleteSynonyms, { query: { id: group.id } });
  expect(await namesOnDevice()).toEqual(['Aqua', 'Vitamin E']);
});
