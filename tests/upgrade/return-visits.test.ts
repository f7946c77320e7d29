import { IDBFactory, IDBKeyRange } from 'fake-indexeddb';
import { expect, test } from 'vitest';
import { contentIn, type RecordType } from '@/core/records/define-record';
import { RECORD_TYPES } from '@/core/records/registry';
import type { AccountStore } from '@/device/db/account-store';
import { recordBatch } from '@/device/db/batches';
import { createClient } from '@/device/db/clients';
import { newDraft, saveDraft } from '@/device/db/drafts';
import { listRecords } from '@/device/db/read-records';
import { saveRecord } from '@/device/db/write-records';
import { syncRecords } from '@/device/sync/records';
import { batchContent } from '../support/clients';
import { sampleOf } from '../support/record-samples';
import { PASSWORD, serverForTests } from '../support/server';
import { signedInTablet } from '../support/tablet';
import { viewOfTablet } from './release-files';
import * as released from './released-device';

const server = serverForTests();
const now = () => new Date().toISOString();

const NAMES = ['consent', 'photo', 'visit', 'reminder', 'reaction', 'patchTest', 'recallCall'];
const NEW_TYPES = RECORD_TYPES.filter(({ type }) => NAMES.includes(type));

const contentsOn = (store: AccountStore) =>
  Promise.all(
    NEW_TYPES.map(async (type: RecordType) =>
      (await listRecords(store, type)).map((record) => contentIn(type, record)),
    ),
  );

test('a tablet on 0.2.0 works on beside a return visit, drops none of it, and erases all of it', async () => {
  const { email } = await server.addAccount('APP_USER');
  const today = await signedInTablet(email, { origin: server.url });
  const client = await createClient(today.store, { name: 'Ola', phone: '555 0101' }, now());
  const blank = newDraft(now());
  const draft = { ...blank, content: { ...blank.content, clientUuid: client } };
  const { uuid: formula } = await saveDraft(today.store, draft, { asNew: false, now: now() });
  const jar = { ...batchContent(client), formulaUuid: formula };
  const refs = { client, formula, batch: (await recordBatch(today.store, jar, now())).uuid };
  for (const type of NEW_TYPES) {
    await saveRecord(today.store, type, {
      content: sampleOf(type, { mark: 'New', refs }),
      now: now(),
    });
  }
  await syncRecords(today.device);
  const before = await contentsOn(today.store);
  expect(before.map(({ length }) => length)).toEqual(NEW_TYPES.map(() => 1));

  const storage = { indexedDB: new IDBFactory(), IDBKeyRange };
  const device = released.createDevice({ origin: server.url, storage });
  const store = await released.signIn(device, { username: email, password: PASSWORD });
  await released.syncAccount(device, store);
  const [seen] = await released.listClients(store);
  await released.editClient(store, { seen, wanted: { ...seen, name: 'Ola N' }, now: now() });
  const opened = await released.draftFromFormula(store, formula, now());
  const editor = released.createDraftEditor(store, opened, now);
  editor.edit((content) => ({ ...content, washComment: 'Twice a day' }));
  await editor.save();
  await released.recordBatch(store, jar, now());
  await released.syncAccount(device, store);

  const fresh = await signedInTablet(email, { origin: server.url });
  await syncRecords(fresh.device);
  expect(await viewOfTablet(fresh.store)).toMatchObject({
    clients: [{ name: 'Ola N', phone: '555 0101' }],
    formulas: [{ washComment: 'Twice a day' }],
    batches: { length: 2 },
  });
  expect(await contentsOn(fresh.store)).toEqual(before);

  await released.eraseClient(store, client, now());
  await released.syncAccount(device, store);
  await syncRecords(fresh.device);
  expect((await contentsOn(fresh.store)).flat()).toEqual([]);
});
