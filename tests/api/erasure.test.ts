import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { joinSalon } from '@/core/contract/salons';
import { emptyFormula } from '@/core/domain/formula/formula';
import type { AccountStore } from '@/device/db/account-store';
import { listBatches, recordBatch } from '@/device/db/batches';
import { createClient, editClient, listClients } from '@/device/db/clients';
import { ClientErasedError, newDraft, saveDraft, writeDraft } from '@/device/db/drafts';
import { eraseClient } from '@/device/db/erasure';
import { listFormulas } from '@/device/db/formulas';
import { exportOutbox, importOutbox } from '@/device/db/outbox-file';
import { syncRecords } from '@/device/sync/records';
import { batchContent } from '../support/clients';
import { serverForTests } from '../support/server';
import { signedInTablet } from '../support/tablet';

const server = serverForTests();
const now = () => new Date().toISOString();

function draftFor(clientUuid: string, washComment: string) {
  return {
    ...newDraft(now()),
    dirty: true,
    content: { ...emptyFormula(), clientUuid, washComment },
  };
}

/** Leaves the client's name in every kind of record that a consultant can write. */
async function visit(store: AccountStore, uuid: string, name: string) {
  const [seen] = (await listClients(store)).filter((client) => client.uuid === uuid);
  await editClient(store, {
    seen,
    wanted: { ...seen, notes: `${seen.notes}\n${name} came` },
    now: now(),
  });
  await saveDraft(store, draftFor(uuid, `For ${name}`), { asNew: false, now: now() });
  await recordBatch(store, batchContent(uuid, name), now());
  return writeDraft(store, draftFor(uuid, `${name}, half done`));
}

async function serverContents() {
  const tables = await server.db.introspection.getTables();
  const rows = await Promise.all(
    tables.map(({ name }) => sql`select * from ${sql.table(name)}`.execute(server.db)),
  );
  const { dataDir } = server.database;
  const sqliteFiles = (await readdir(dataDir)).filter((name) => name.includes('.sqlite'));
  // Closing a file drops this process's locks on it, which is harmless with no other process.
  const bytes = await Promise.all(
    sqliteFiles.map((name) => readFile(join(dataDir, name), 'latin1')),
  );
  return [JSON.stringify(rows), ...bytes].join();
}

const contentsOf = async (store: AccountStore) =>
  JSON.stringify(await Promise.all(store.tables.map((table) => table.toArray())));

test('an erased client leaves no trace on the server, nor on a tablet that was offline', async () => {
  const users = [await server.addAccount('APP_USER'), await server.addAccount('APP_USER')];
  const admin = await server.signIn('ADMIN');
  await admin.call(joinSalon, { body: { accountIds: users.map(({ id }) => id) } });
  const [desk, offline] = await Promise.all(
    users.map(({ email }) => signedInTablet(email, { origin: server.url })),
  );
  const places = async (name: string) =>
    [await serverContents(), await contentsOf(desk.store), await contentsOf(offline.store)].map(
      (text) => text.includes(name),
    );

  const uuid = await createClient(desk.store, { name: 'Wilhelmina', cautionIds: [1] }, now());
  await visit(desk.store, uuid, 'Wilhelmina');
  await visit(desk.store, await createClient(desk.store, { name: 'Theodora' }, now()), 'Theodora');
  for (const { device } of [desk, offline]) await syncRecords(device);
  const onScreen = await visit(offline.store, uuid, 'Wilhelmina');
  const file = new Blob([await exportOutbox(offline.store)]);
  expect(await places('Wilhelmina')).toEqual([true, true, true]);

  await eraseClient(desk.store, uuid, now());
  expect(await places('Wilhelmina')).toEqual([true, false, true]);
  for (const { device } of [desk, offline]) await syncRecords(device);

  // What was still open, or in a file, does not bring the client back.
  await writeDraft(offline.store, onScreen);
  const lateSave = saveDraft(offline.store, onScreen, { asNew: true, now: now() });
  await expect(lateSave).rejects.toThrow(ClientErasedError);
  expect(await recordBatch(offline.store, batchContent(uuid, 'Wilhelmina'), now())).toBeUndefined();
  expect(await importOutbox(offline.store, file)).toEqual({ added: 0 });

  expect(await places('Wilhelmina')).toEqual([false, false, false]);
  for (const { store } of [desk, offline]) {
    expect(await listClients(store)).toMatchObject([{ name: 'Theodora', state: 'synced' }]);
    expect(await listFormulas(store)).toMatchObject([{ washComment: 'For Theodora' }]);
    expect(await listBatches(store)).toMatchObject([{ components: [{ lot: 'Theodora' }] }]);
  }
});
