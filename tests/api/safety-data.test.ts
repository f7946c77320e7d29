import { beforeAll, describe, expect, test } from 'vitest';
import { retireStarter } from '@/core/contract/entries';
import { getEvaluationData, toCatalogue } from '@/core/contract/evaluations';
import { getProduct, saveProduct } from '@/core/contract/products';
import { getTranslations } from '@/core/contract/public-texts';
import {
  deleteCaution,
  deleteSubstance,
  getSafetyTerms,
  saveCaution,
  saveSubstance,
} from '@/core/contract/safety';
import { saveTextSource } from '@/core/contract/translations';
import { toLocale } from '@/core/domain/locale';
import { readVersions } from '@server/platform/db/versions';
import { postedProduct } from '../support/catalogue-entries';
import { serverForTests, type TestUser } from '../support/server';
import { starterId } from '../support/starter-catalogue';

const server = serverForTests();
let admin: TestUser;
beforeAll(async () => {
  admin = await server.signIn('ADMIN');
});

const RETINOL = starterId.product('retinol');
const PREGNANCY = starterId.caution('pregnancy');
const VITAMIN_A = starterId.substance('vitamin-a');

const names = (name: string) => ({ en_GB: name, de_DE: `${name} DE` });
const read = (id: number) => admin.call(getProduct, { query: { id } });
const save = (fields: object) => admin.call(saveProduct, { body: postedProduct('Oil', fields) });
const onDevice = async () => toCatalogue(await admin.call(getEvaluationData));

describe.each([
  {
    table: 'caution',
    list: 'cautions',
    store: saveCaution,
    remove: deleteCaution,
    own: {},
    carrying: (id: number) => ({ cautionIds: [id] }),
  },
  {
    table: 'substance',
    list: 'substances',
    store: saveSubstance,
    remove: deleteSubstance,
    own: { limitPercent: 0.0125 },
    carrying: (id: number) => ({ strengths: [{ substanceId: id, percent: 1 }] }),
  },
] as const)('a $table', ({ table, list, store, remove, own, carrying }) => {
  const add = (name: string) => admin.call(store, { body: { names: names(name), ...own } });

  test('reaches devices with its name, and a stale save is refused', async () => {
    const before = await readVersions(server.db);
    await onDevice();
    const term = await add("Shellfish {raw} isn't ICU");
    expect((await readVersions(server.db)).textsVersion).toBeGreaterThan(before.textsVersion);
    const delivered = (await onDevice())[list]?.get(term.id);
    expect(delivered).toMatchObject({ retired: false, ...own });
    expect((await server.visitor.call(getTranslations))[delivered?.nameKey ?? '']).toEqual(
      term.names,
    );

    await admin.call(store, { body: { ...term, names: names('Shellfish') } });
    expect((await admin.send(store, { body: term })).status).toBe(409);
  });

  test('is translated by administrators alone, which makes its editor stale', async () => {
    const term = await add('Latex');
    const body = { key: `${table}.${term.id}.name`, locale: toLocale('pl_PL'), value: 'Lateks' };
    const local = await server.signIn('LOCAL_ADMIN', { translationLanguages: ['pl_PL'] });
    expect((await local.send(saveTextSource, { body })).status).toBe(403);
    await admin.call(saveTextSource, { body });
    expect((await admin.send(store, { body: term })).status).toBe(409);
  });

  test('in use cannot be deleted, and the refusal names the product', async () => {
    const { id } = await add('Lanolin');
    await save({ enabled: false, safety: carrying(id) });
    const { status, fault } = await admin.send(remove, { query: { id } });
    expect([status, fault]).toMatchObject([
      409,
      { translationKey: 'ERROR_TERM_IN_USE', param: 'Oil' },
    ]);
  });

  test('that is deleted keeps its id and name on devices, and can be restored', async () => {
    const { id } = await add('Nickel');
    await onDevice();
    await admin.call(remove, { query: { id } });
    const delivered = (await onDevice())[list]?.get(id);
    expect(delivered?.retired).toBe(true);
    expect((await server.visitor.call(getTranslations))[delivered?.nameKey ?? '']?.en_GB).toBe(
      'Nickel',
    );

    const body = postedProduct('Oil', { safety: carrying(id) });
    expect((await admin.send(saveProduct, { body })).status).toBe(400);
    const twin = await admin.send(store, { body: { names: names('NICKEL'), ...own } });
    expect(twin.fault).toMatchObject({ translationKey: 'ERROR_TERM_NAME_DELETED' });

    await admin.call(store, { body: { id, names: names('Nickel'), ...own } });
    expect((await onDevice())[list]?.get(id)?.retired).toBe(false);
  });

  test.each([
    [{ en_GB: 'Soy' }, 'ERROR_REQUIRED'],
    [{ ...names('Soy'), en_GB: ' ' }, 'ERROR_COUNTRY_VALUE_REQUIRED'],
    [{ ...names('Soy'), fr_FR: 'Soja' }, 'ERROR_UNKNOWN_LANGUAGE'],
  ])('named %j is refused', async (given, translationKey) => {
    const { fault } = await admin.send(store, { body: { names: given, ...own } });
    expect(fault).toMatchObject({ translationKey });
  });
});

describe('a product', () => {
  const FILLED = {
    safety: {
      assessed: true,
      cautionIds: [PREGNANCY],
      maxSharePercent: 2.5,
      conflictIds: [RETINOL],
      strengths: [{ substanceId: VITAMIN_A, percent: 0.55 }],
    },
    usage: { inci: 'Aqua', daysAfterMixing: 30, timeOfUse: 'EVENING', layer: 'CREAM' },
    precautions: { en_GB: 'Avoid the eyes.', pl_PL: 'Unikać oczu.' },
  };

  test('starts as not assessed', async () => {
    const { id } = await save({});
    expect((await onDevice()).products.get(id)).toMatchObject({
      safety: { assessed: false, cautionIds: [], maxSharePercent: null },
      usage: { precautionsKey: null },
    });
  });

  test('keeps each field that a save leaves out, and null clears a number', async () => {
    const { id } = await save(FILLED);
    expect(await save({ id })).toMatchObject(FILLED);
    expect(
      await save({ id, safety: { maxSharePercent: null }, usage: { inci: '' } }),
    ).toMatchObject({
      ...FILLED,
      safety: { ...FILLED.safety, maxSharePercent: null },
      usage: { ...FILLED.usage, inci: '' },
    });
  });

  test('loses its precautions without leaving a key to translate', async () => {
    const { id } = await save(FILLED);
    const key = (await onDevice()).products.get(id)?.usage?.precautionsKey ?? '';
    await save({ id, precautions: { en_GB: 'Keep cool.' } });
    expect((await server.visitor.call(getTranslations))[key]).toEqual({ en_GB: 'Keep cool.' });
    await save({ id, precautions: {} });
    expect((await onDevice()).products.get(id)?.usage?.precautionsKey).toBeNull();
    const keys = server.db.selectFrom('translationKeys').selectAll().where('key', '=', key);
    expect(await keys.execute()).toEqual([]);
  });

  test('shares a conflict with the other product, which can lift it', async () => {
    const other = await save({});
    const { id } = await save({ safety: { conflictIds: [other.id] } });
    expect((await read(other.id)).safety.conflictIds).toEqual([id]);
    expect((await admin.send(saveProduct, { body: other })).status).toBe(409);
    await save({ id: other.id, safety: { conflictIds: [] } });
    expect((await read(id)).safety.conflictIds).toEqual([]);
  });

  test('is cloned with all of it, and the starter products that it names stay such', async () => {
    const { safety, usage, precautions, ...retinol } = await read(RETINOL);
    const copied = { safety, usage, precautions };
    const clone = await admin.call(saveProduct, { body: { ...retinol, ...copied, id: null } });
    expect(clone).toMatchObject(copied);
    const acid = await read(starterId.product('glycolic-acid'));
    expect(acid.starter).toBe(true);
    expect(acid.safety.conflictIds).toContain(clone.id);
  });

  test.each([
    [{ safety: { maxSharePercent: 100.1 } }, 'ERROR_TOO_HIGH'],
    [{ safety: { maxSharePercent: 0.00001 } }, 'ERROR_PERCENT_STEP'],
    [{ safety: { cautionIds: [999] } }, 'ERROR_UNKNOWN_CAUTION'],
    [{ safety: { strengths: [{ substanceId: 999, percent: 1 }] } }, 'ERROR_UNKNOWN_SUBSTANCE'],
    [{ safety: { conflictIds: [9999] } }, 'ERROR_UNKNOWN_PRODUCT'],
    [{ safety: { conflictIds: [RETINOL] } }, 'ERROR_OWN_CONFLICT'],
    [{ usage: { daysAfterMixing: 0 } }, 'ERROR_TOO_LOW'],
    [{ precautions: { pl_PL: 'Uwaga.' } }, 'ERROR_PRECAUTIONS_FALLBACK'],
    [{ precautions: { en_GB: 'Mind.', fr_FR: 'Attention.' } }, 'ERROR_UNKNOWN_LANGUAGE'],
  ])('refuses %j', async (fields, translationKey) => {
    const before = await read(RETINOL);
    const body = postedProduct('Oil', { id: RETINOL, ...fields });
    const { status, fault } = await admin.send(saveProduct, { body });
    expect([status, fault]).toMatchObject([400, { translationKey }]);
    expect(await read(RETINOL)).toEqual(before);
  });
});

test('retiring the starter catalogue keeps its cautions, substances and safety data', async () => {
  const terms = await admin.call(getSafetyTerms);
  await admin.call(retireStarter);
  expect(await admin.call(getSafetyTerms)).toEqual(terms);
  const retinol = (await onDevice()).products.get(RETINOL);
  expect(retinol?.retired).toBe(true);
  expect(retinol?.safety?.cautionIds).toContain(PREGNANCY);
});

test('a caution that passes reaches devices as one, and a save without the mark leaves it', async () => {
  const passes = async (id: number) => (await onDevice()).cautions?.get(id)?.passes;
  expect(await passes(PREGNANCY)).toBe(true);
  expect(await passes(starterId.caution('nut-allergy'))).toBe(false);

  const body = { names: names('Sunburn') };
  const { id } = await admin.call(saveCaution, { body: { ...body, passes: true } });
  await admin.call(saveCaution, { body: { ...body, id } });
  expect(await passes(id)).toBe(true);
  await admin.call(saveCaution, { body: { ...body, id, passes: false } });
  expect(await passes(id)).toBe(false);
});
