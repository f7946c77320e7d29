import { randomUUID } from 'node:crypto';
import { beforeEach, describe, expect, test } from 'vitest';
import { getChanges } from '@/core/contract/changes';
import {
  deleteFormula,
  getFormulaPage,
  SAVE_ID_HEADER,
  saveFormula,
} from '@/core/contract/formulas';
import { keyedSave, newKey } from '../support/formulas';
import { serverForTests, type TestUser } from '../support/server';

const server = serverForTests();
let user: TestUser;
beforeEach(async () => {
  user = await server.signIn();
});
const save = (fields?: object) => user.call(saveFormula, keyedSave(fields));
const stored = async () => (await user.call(getFormulaPage)).mixtures;
const deletion = ({ uuid, stamp }: { uuid: string; stamp: string }) => ({
  headers: newKey(),
  query: { uuid, stamp },
});

describe('a repeated key', () => {
  test('makes one change, however many copies arrive at once', async () => {
    const request = keyedSave();
    const replies = await Promise.all([1, 2, 3, 4, 5].map(() => user.call(saveFormula, request)));

    expect(replies).toEqual(replies.map(() => replies[0]));
    expect(await stored()).toEqual([replies[0]]);
    const trail = await server.auditTrail(user.email);
    expect(trail.filter((type) => type.startsWith('SAVE'))).toHaveLength(2);
  });

  test('gets its first answer after an edit and a delete, and revives nothing', async () => {
    const request = keyedSave();
    const first = await user.call(saveFormula, request);
    const edited = await save({ uuid: first.uuid, stamp: first.stamp, washComment: 'later' });
    const removal = deletion(edited);
    await user.call(deleteFormula, removal);
    const { cursor } = await user.call(getChanges);

    expect(await user.call(saveFormula, request)).toEqual(first);
    expect(await user.call(deleteFormula, removal)).toBe(true);
    expect(await stored()).toEqual([]);
    expect((await user.call(getChanges)).cursor).toBe(cursor);
  });

  test('is refused with other content, but is free for another account', async () => {
    const request = keyedSave();
    await user.call(saveFormula, request);
    const other = { ...keyedSave(), headers: request.headers };

    expect((await user.send(saveFormula, other)).status).toBe(422);
    expect((await (await server.signIn()).send(saveFormula, other)).status).toBe(200);
  });

  test('is remembered without the content', async () => {
    await save({ washComment: 'her own words' });
    const rows = await server.db.selectFrom('idempotencyKeys').selectAll().execute();
    expect(rows).not.toEqual([]);
    expect(JSON.stringify(rows)).not.toContain('her own words');
  });
});

describe('a keyed save', () => {
  test('creates an existing uuid only with the same content', async () => {
    const first = await save();
    expect(await save({ uuid: first.uuid })).toEqual(first);
    const different = keyedSave({ uuid: first.uuid, washComment: 'other' });
    expect((await user.send(saveFormula, different)).status).toBe(409);
  });

  test('conflicts when it is stale, or the formula was deleted', async () => {
    const { uuid, stamp } = await save();
    const latest = await save({ uuid, stamp });
    const stale = keyedSave({ uuid, stamp, washComment: 'Another edit' });
    expect((await user.send(saveFormula, stale)).status).toBe(409);
    expect((await user.send(deleteFormula, deletion({ uuid, stamp }))).status).toBe(409);

    await user.call(deleteFormula, deletion(latest));
    for (const base of [latest.stamp, null]) {
      expect((await user.send(saveFormula, keyedSave({ uuid, stamp: base }))).status).toBe(409);
    }
  });

  test('creates an unseen uuid whatever its stamp, and leaves the owner of its old id alone', async () => {
    const other = await save();
    const lost = await save({ id: other.id, version: 4, stamp: 'from-before' });
    expect(lost.id).not.toBe(other.id);
    expect(await stored()).toContainEqual(other);
  });

  test("is refused for another salon's uuid", async () => {
    const formula = await save();
    const stranger = await server.signIn();
    const { uuid, stamp } = formula;
    expect((await stranger.send(saveFormula, keyedSave({ uuid }))).status).toBe(404);
    expect((await stranger.send(saveFormula, keyedSave({ uuid, stamp }))).status).toBe(404);
    expect((await stranger.send(deleteFormula, deletion(formula))).status).toBe(404);
    expect(await stored()).toEqual([formula]);
  });

  test("keeps the device's dates, within reason", async () => {
    const createdDate = '2020-05-01T10:00:00.000Z';
    const ahead = await save({ createdDate, modifiedDate: '2999-01-01T00:00:00.000Z' });
    expect(ahead.createdDate).toBe(createdDate);
    expect(Date.parse(ahead.modifiedDate)).toBeLessThanOrEqual(server.services.now().getTime());
    const ancient = await save({ modifiedDate: '0000-01-01T00:00:00+01:00' });
    expect(ancient.modifiedDate).toBe('1970-01-01T00:00:00.000Z');
  });
});

describe('a save that names itself', () => {
  const named = (saveId: string, fields?: object) => {
    const { headers, body } = keyedSave(fields);
    return { headers: { ...headers, [SAVE_ID_HEADER]: saveId }, body };
  };

  test('is taken once, under whatever key, stamp or uuid it comes again', async () => {
    const saveId = randomUUID();
    const first = await user.call(saveFormula, named(saveId));
    expect(first.saveId).toBe(saveId);

    const inPlace = named(saveId, { uuid: first.uuid, stamp: 'forgotten' });
    expect(await user.call(saveFormula, inPlace)).toEqual(first);
    const { status, fault } = await user.send(saveFormula, named(saveId));
    expect([status, fault.param]).toEqual([409, first.uuid]);
    expect(await stored()).toEqual([first]);
  });

  test('is another save if its content or its salon differs', async () => {
    const saveId = randomUUID();
    await user.call(saveFormula, named(saveId));
    await user.call(saveFormula, named(saveId, { washComment: 'other' }));
    expect(await stored()).toHaveLength(2);
    expect((await (await server.signIn()).send(saveFormula, named(saveId))).status).toBe(200);
  });

  test('can be read and posted back as a new formula', async () => {
    const first = await user.call(saveFormula, named(randomUUID()));
    expect(await save({ ...first, uuid: randomUUID() })).not.toHaveProperty('saveId');
    expect(await stored()).toHaveLength(2);
  });

  test('is refused if the name is no uuid', async () => {
    expect((await user.send(saveFormula, named('mine'))).status).toBe(400);
  });
});

test('a keyed delete of an unknown uuid is not found', async () => {
  const unknown = deletion({ uuid: randomUUID(), stamp: 'any' });
  expect((await user.send(deleteFormula, unknown)).status).toBe(404);
});

test('an overlong key is refused', async () => {
  const request = { ...keyedSave(), headers: { 'Idempotency-Key': 'k'.repeat(201) } };
  expect((await user.send(saveFormula, request)).fault.field).toBe('Idempotency-Key');
});
