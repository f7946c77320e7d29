import { randomUUID } from 'node:crypto';
import { beforeEach, describe, expect, test } from 'vitest';
import { deleteFormula, getFormula, getFormulaPage, saveFormula } from '@/core/contract/formulas';
import { saveRecord } from '@/core/contract/records';
import { referenceOf } from '@/core/domain/reference';
import { formulaBody } from '../support/formulas';
import { serverForTests, type TestUser } from '../support/server';

const server = serverForTests();
let user: TestUser;
beforeEach(async () => {
  user = await server.signIn();
});
const save = (fields?: object) => user.call(saveFormula, { body: formulaBody(fields) });
const idsOn = async (query: object) =>
  (await user.call(getFormulaPage, { query: { ...query } })).mixtures.map(({ id }) => id);

describe('a client that names formulas by number', () => {
  test('creates, reads, overwrites and deletes one', async () => {
    const created = await save({ version: 7, unknownField: true });
    const query = { id: created.id };
    expect(created).toMatchObject({ ...formulaBody(), version: 1, pdfId: null });
    expect(await user.call(getFormula, { query })).toEqual(created);

    const changed = await save({ id: created.id, washComment: 'Rano' });
    expect(changed).toMatchObject({ uuid: created.uuid, version: 2, washComment: 'Rano' });
    expect(changed.stamp).not.toBe(created.stamp);

    expect(await user.call(deleteFormula, { query })).toBe(true);
    expect((await user.send(getFormula, { query })).status).toBe(404);
    expect((await user.send(deleteFormula, { query })).status).toBe(404);
    expect((await user.send(saveFormula, { body: changed })).status).toBe(404);
  });

  test('saves as new by dropping the id, and gets a fresh uuid', async () => {
    const first = await save();
    const second = await save({ ...first, id: null });
    expect(second.id).not.toBe(first.id);
    expect(second.uuid).not.toBe(first.uuid);
    const uuid = randomUUID();
    expect((await save({ uuid })).uuid).toBe(uuid);
  });

  test.each(['version', 'stamp'] as const)('is refused with a stale %s', async (field) => {
    const old = await save();
    const current = await save(old);
    const stale = { id: old.id, [field]: old[field] };

    expect((await user.send(saveFormula, { body: formulaBody(stale) })).code).toBe('STALE');
    expect((await user.send(deleteFormula, { query: stale })).code).toBe('STALE');
    expect(await user.call(getFormula, { query: { id: old.id } })).toEqual(current);
  });

  test('wins only once when the same edit races itself', async () => {
    const body = await save();
    const replies = await Promise.all([1, 2, 3, 4].map(() => user.send(saveFormula, { body })));
    expect(replies.map(({ status }) => status).sort((a, b) => a - b)).toEqual([200, 409, 409, 409]);
  });
});

test('nobody outside the salon reaches a formula, not even an administrator', async () => {
  const formula = await save();
  const query = { id: formula.id };
  for (const stranger of [await server.signIn(), await server.signIn('ADMIN')]) {
    expect((await stranger.send(getFormula, { query })).status).toBe(404);
    expect((await stranger.send(saveFormula, { body: formula })).status).toBe(404);
    expect((await stranger.send(deleteFormula, { query })).status).toBe(404);
    expect((await stranger.call(getFormulaPage)).mixtures).toEqual([]);
  }
  expect(await user.call(getFormula, { query })).toEqual(formula);
});

test('the audit log has each attempt, and only the successes that happened', async () => {
  const { id } = await save();
  await user.send(saveFormula, { body: formulaBody({ id, version: 9 }) });
  await user.call(deleteFormula, { query: { id } });
  expect((await server.auditTrail(user.email)).slice(2)).toEqual([
    'SAVE_SKIN_CARE_PROGRAM',
    'SAVE_SKIN_CARE_PROGRAM_SUCCESS',
    'SAVE_SKIN_CARE_PROGRAM',
    'DELETE_SKIN_CARE_PROGRAM',
  ]);
});

test.each([
  [{ washProducts: [{ productId: 99_999 }] }, 'ERROR_UNKNOWN_PRODUCT'],
  [{ skinIndicatorWithPriorityDtos: [{ skinIndicatorId: 99_999 }] }, 'ERROR_UNKNOWN_INDICATOR'],
  [{ washProducts: Array.from({ length: 201 }, () => ({ productId: 1 })) }, 'ERROR_TOO_MANY'],
  [{ washProducts: [{ productId: 1, volume: 1000.1 }] }, 'ERROR_TOO_HIGH'],
  [{ washProducts: [{ productId: 1, volume: 0.25 }] }, 'ERROR_VOLUME_STEP'],
  [{ washComment: 'x'.repeat(5001) }, 'ERROR_TOO_LONG'],
  [{ washComment: 'a\0b' }, 'ERROR_BAD_CHARACTER'],
  [{ id: 2 ** 40 }, 'ERROR_TOO_HIGH'],
])('bad formula %# is refused, and nothing is saved', async (fields, translationKey) => {
  const { status, fault } = await user.send(saveFormula, { body: formulaBody(fields) });
  expect([status, fault.translationKey]).toEqual([400, translationKey]);
  expect(await idsOn({})).toEqual([]);
});

test('an unknown product refuses its own formula, and none that is saved beside it', async () => {
  const users = await Promise.all([1, 2, 3].map(() => server.signIn()));
  const replies = await Promise.all(
    [1, 99_999, 2].map((productId, index) =>
      users[index].send(saveFormula, { body: formulaBody({ washProducts: [{ productId }] }) }),
    ),
  );
  expect(replies.map(({ status }) => status)).toEqual([200, 400, 200]);
});

describe('my formulas', () => {
  test('come in pages, the latest change first', async () => {
    const [first, second, third] = [await save(), await save(), await save()];
    server.advanceClock(1000);
    await save(first);

    expect(await idsOn({ pageSize: 2, search: '' })).toEqual([first.id, third.id]);
    const last = await user.call(getFormulaPage, { query: { pageNo: 1, pageSize: 2 } });
    expect(last).toEqual({ mixtures: [second], page: 1, pageSize: 2, totalPages: 2 });
    expect(await idsOn({ pageNo: 2_000_000_000, pageSize: 200 })).toEqual([]);
  });

  test('are found by number, reference and product name, without case or accents', async () => {
    const milk = await server.db
      .selectFrom('products')
      .select('id')
      .where('starterSlug', '=', 'gentle-cleansing-milk')
      .executeTakeFirstOrThrow();
    const wanted = await save({ washProducts: [{ productId: milk.id }] });
    await save();

    for (const search of [wanted.id, referenceOf(wanted.uuid), 'MLECZKO lagodne', 'milk']) {
      expect(await idsOn({ search })).toEqual([wanted.id]);
    }
    expect(await idsOn({ search: '_' })).toEqual([]);
  });

  test('that are conflict copies are found by the reference of each original before them', async () => {
    const [original, copy, copyOfCopy] = [await save(), await save(), await save()];
    for (const mark of [
      { originalUuid: original.uuid, copyUuid: copy.uuid, isSettled: true },
      { originalUuid: copy.uuid, copyUuid: copyOfCopy.uuid },
    ]) {
      const body = { uuid: randomUUID(), ...mark };
      await user.call(saveRecord, { query: { type: 'conflict' }, body });
    }
    const search = referenceOf(original.uuid);
    expect(await idsOn({ search })).toEqual([copyOfCopy.id, copy.id, original.id]);
    expect(await idsOn({ search: referenceOf(copyOfCopy.uuid) })).toEqual([copyOfCopy.id]);
  });
});
