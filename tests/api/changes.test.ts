import { beforeEach, expect, test } from 'vitest';
import { getChanges } from '@/core/contract/changes';
import { deleteFormula, saveFormula } from '@/core/contract/formulas';
import { keyedSave } from '../support/formulas';
import { serverForTests, type TestUser } from '../support/server';

const server = serverForTests();
let user: TestUser;
beforeEach(async () => {
  user = await server.signIn();
});
const save = (fields?: object) => user.call(saveFormula, keyedSave(fields));
const pull = (since?: string) => user.call(getChanges, { query: { since } });

test('the feed has each record at its latest write, and names the writes it replaced', async () => {
  const empty = await pull();
  const [kept, dropped] = [await save(), await save()];
  const edited = await save({ uuid: kept.uuid, stamp: kept.stamp, washComment: 'edited' });
  await user.call(deleteFormula, { query: { id: dropped.id } });
  await (await server.signIn()).call(saveFormula, keyedSave());

  const page = await pull(empty.cursor);
  expect(page.changes).toEqual([
    { type: 'formula', uuid: kept.uuid, deleted: false, record: edited },
    { type: 'formula', uuid: dropped.uuid, deleted: true },
  ]);
  expect(page.superseded).toEqual([kept, dropped].map(({ uuid, stamp }) => ({ uuid, stamp })));
  expect(await pull(page.cursor)).toEqual({ ...page, changes: [], superseded: [] });
});

test('a device that pulls during many saves misses none, and a new one pages through all', async () => {
  const saved: string[] = [];
  const writers = Array.from({ length: 6 }, async () => {
    for (let count = 0; count < 35; count++) saved.push((await save()).uuid);
  });
  const seen: string[] = [];
  let cursor: string | undefined;
  for (let isLastRound = false; !isLastRound;) {
    isLastRound = saved.length === 210;
    const page = await pull(cursor);
    seen.push(...page.changes.map(({ uuid }) => uuid));
    cursor = page.cursor;
  }
  await Promise.all(writers);
  expect(seen.toSorted()).toEqual(saved.toSorted());

  const first = await pull();
  const second = await pull(first.cursor);
  expect([first.hasMore, second.hasMore]).toEqual([true, false]);
  expect([...first.changes, ...second.changes].map(({ uuid }) => uuid)).toEqual(seen);
});

test('a cursor from before a restore is unknown, even once its number is reached again', async () => {
  await save();
  const atBackup = await pull();
  const lost = await save();
  const { cursor } = await pull(atBackup.cursor);
  await server.services.write(null, async (tx) => {
    await tx.deleteFrom('formulas').where('uuid', '=', lost.uuid).execute();
    await tx.deleteFrom('salonChanges').where('uuid', '=', lost.uuid).execute();
    await tx.updateTable('salons').set({ changeSeq: 1 }).where('id', '=', user.salonId).execute();
  });

  const pullLost = () => user.send(getChanges, { query: { since: cursor } });
  expect((await pullLost()).code).toBe('UNKNOWN_CURSOR');
  await save();
  expect((await pullLost()).code).toBe('UNKNOWN_CURSOR');
  expect((await pull(atBackup.cursor)).changes).toHaveLength(1);
});

test("a made-up cursor, or another salon's, is unknown", async () => {
  const other = await server.signIn();
  await other.call(saveFormula, keyedSave());
  await save();
  for (const since of ['1', '5.0.', '1.99999999999.x', (await other.call(getChanges)).cursor]) {
    const { status, code } = await user.send(getChanges, { query: { since } });
    expect([status, code]).toEqual([409, 'UNKNOWN_CURSOR']);
  }
});
