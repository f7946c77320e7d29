import { IDBFactory, IDBKeyRange } from 'fake-indexeddb';
import { expect, test } from 'vitest';
import { recordBatch } from '@/device/db/batches';
import { mergeCards } from '@/device/db/card-merges';
import { createClient, editClient, findClient } from '@/device/db/clients';
import { consentsOf } from '@/device/db/consents';
import { syncRecords } from '@/device/sync/records';
import { uploadForAll } from '@/device/sync/uploads';
import { batchContent } from '../support/clients';
import { signConsent } from '../support/consents';
import { statePhotoConsent, takePhoto } from '../support/photos';
import { recordReaction } from '../support/reactions';
import { PASSWORD, serverForTests } from '../support/server';
import { keepShelfAndPrices } from '../support/shelf';
import { signedInTablet } from '../support/tablet';
import { viewOfTablet } from './release-files';
import * as released from './released-device';

const server = serverForTests();
const now = () => new Date().toISOString();

test('a tablet on 0.2.0 syncs with today’s server, and today’s tablet gets its work', async () => {
  const { email } = await server.addAccount('APP_USER');
  const storage = { indexedDB: new IDBFactory(), IDBKeyRange };
  const device = released.createDevice({ origin: server.url, storage });
  const store = await released.signIn(device, { username: email, password: PASSWORD });
  await released.refreshReferenceData(device);
  await released.syncAccount(device, store);

  const clientUuid = await released.createClient(store, { name: 'Zofia' }, now());
  const editor = released.createDraftEditor(store, released.newDraft(now()), now);
  editor.edit((content) => ({ ...content, clientUuid, washComment: 'Twice a day' }));
  const { uuid: formulaUuid } = await editor.save();
  const components = [{ productId: 1, role: 'BASE', name: 'Base', volume: 44, lot: 'L1' }];
  const jar = { formulaUuid, clientUuid, mixedOn: now().slice(0, 10), components };
  await released.recordBatch(store, { ...jar, language: 'en_GB' }, now());
  await released.syncAccount(device, store);

  const expected = {
    clients: [{ uuid: clientUuid, name: 'Zofia', state: 'synced' }],
    formulas: [{ uuid: formulaUuid, id: 1, washComment: 'Twice a day', state: 'synced' }],
    batches: [{ ...jar, state: 'synced' }],
  };
  expect({
    clients: await released.listClients(store),
    formulas: await released.listFormulas(store),
    batches: await released.listBatches(store),
  }).toMatchObject(expected);
  const today = await signedInTablet(email, { origin: server.url });
  await syncRecords(today.device);
  expect(await viewOfTablet(today.store)).toMatchObject(expected);
});

test('what a card has gained since 0.2.0 outlasts that release’s edits, and can be removed', async () => {
  const { email } = await server.addAccount('APP_USER');
  const today = await signedInTablet(email, { origin: server.url });
  const avoidedIngredients = ['Lanolin', 'Phenoxyethanol'];
  const uuid = await createClient(today.store, { name: 'Ola', avoidedIngredients }, now());
  const details = { phone: '555 0101', email: 'ola@example.org', birthDate: '1990-05-17' };
  const medication = ['Warfarin'];
  await signConsent(today.store, uuid, { details, health: { medication } });
  await syncRecords(today.device);

  const storage = { indexedDB: new IDBFactory(), IDBKeyRange };
  const device = released.createDevice({ origin: server.url, storage });
  const store = await released.signIn(device, { username: email, password: PASSWORD });
  await released.syncAccount(device, store);
  const [seen] = await released.listClients(store);
  await released.editClient(store, {
    seen,
    wanted: { name: 'Ola N', cautionIds: [1] },
    now: now(),
  });
  await released.syncAccount(device, store);
  await syncRecords(today.device);
  const shown = () => findClient(today.store, uuid);
  expect(await shown()).toMatchObject({ name: 'Ola N', cautionIds: [1], avoidedIngredients });
  expect(await shown()).toMatchObject({ ...details, medication });
  expect((await consentsOf(today.store, uuid)).choices.photos).toBe('given');

  for (const [list, left] of [
    [undefined, avoidedIngredients],
    [
      ['Lanolin', 'Urea'],
      ['Lanolin', 'Urea'],
    ],
    [[], undefined],
  ]) {
    const wanted = { name: 'Ola', notes: '', avoidedIngredients: list };
    await editClient(today.store, { seen: await shown(), wanted, now: now() });
    await syncRecords(today.device);
    const { avoidedIngredients: held, state } = await shown();
    expect([held, state]).toEqual([left, 'synced']);
  }
});

test('a photo and a reaction outlast the edits of a tablet on 0.2.0, and go with its erasure', async () => {
  const { email } = await server.addAccount('APP_USER');
  const today = await signedInTablet(email, { origin: server.url });
  const uuid = await createClient(today.store, { name: 'Ola' }, now());
  await statePhotoConsent(today.store, uuid, true);
  const photo = await takePhoto(today.store, uuid);
  await recordReaction(today.store, uuid);
  await syncRecords(today.device);
  await uploadForAll(today.device);

  const storage = { indexedDB: new IDBFactory(), IDBKeyRange };
  const device = released.createDevice({ origin: server.url, storage });
  const store = await released.signIn(device, { username: email, password: PASSWORD });
  await released.syncAccount(device, store);
  const [seen] = await released.listClients(store);
  await released.editClient(store, { seen, wanted: { name: 'Ola N' }, now: now() });
  await released.syncAccount(device, store);
  await syncRecords(today.device);
  expect(await viewOfTablet(today.store)).toMatchObject({
    clients: [{ name: 'Ola N' }],
    photos: [{ uuid: photo.uuid, isUploaded: true }],
    reactions: [{ symptoms: ['REDNESS'], state: 'synced' }],
    patchTests: [{ state: 'synced' }],
  });

  await released.eraseClient(store, uuid, now());
  await released.syncAccount(device, store);
  await syncRecords(today.device);
  expect(await viewOfTablet(today.store)).toMatchObject({
    photos: [],
    pictures: [],
    reactions: [],
    patchTests: [],
  });
  expect(await server.db.selectFrom('attachments').selectAll().execute()).toEqual([]);
});

test('a tablet on 0.2.0 reads past the shelf and prices, and a jar keeps its price', async () => {
  const { email } = await server.addAccount('APP_USER');
  const today = await signedInTablet(email, { origin: server.url });
  const jar = await recordBatch(today.store, batchContent(null), now());
  await keepShelfAndPrices(today.store, jar);
  await syncRecords(today.device);
  const before = await viewOfTablet(today.store);

  const storage = { indexedDB: new IDBFactory(), IDBKeyRange };
  const device = released.createDevice({ origin: server.url, storage });
  const store = await released.signIn(device, { username: email, password: PASSWORD });
  await released.syncAccount(device, store);
  const [seen] = await released.listBatches(store);
  await released.recordBatch(store, seen, now());
  await released.syncAccount(device, store);
  await syncRecords(today.device);
  const after = await viewOfTablet(today.store);
  expect(after.batches).toHaveLength(2);
  expect(after.sales).toMatchObject([{ batchUuid: jar.uuid, state: 'synced' }]);
  expect({ ...after, batches: [] }).toEqual({ ...before, batches: [] });
});

test('a tablet on 0.2.0 reads past a merge, and its caution on either card reaches the one client', async () => {
  const { email } = await server.addAccount('APP_USER');
  const today = await signedInTablet(email, { origin: server.url });
  const one = await createClient(today.store, { name: 'Ola' }, now());
  const other = await createClient(today.store, { name: 'Ola N' }, now());
  await mergeCards(today.store, { one, other, now: now() });
  await syncRecords(today.device);
  const { cardMerges } = await viewOfTablet(today.store);
  expect(cardMerges).toMatchObject([{ clientUuid: one, otherClientUuid: other, state: 'synced' }]);

  const storage = { indexedDB: new IDBFactory(), IDBKeyRange };
  const device = released.createDevice({ origin: server.url, storage });
  const store = await released.signIn(device, { username: email, password: PASSWORD });
  await released.syncAccount(device, store);
  for (const [at, seen] of (await released.listClients(store)).entries()) {
    const wanted = { ...seen, cautionIds: [...seen.cautionIds, at + 1] };
    await released.editClient(store, { seen, wanted, now: now() });
  }
  await released.syncAccount(device, store);
  await syncRecords(today.device);
  expect(await viewOfTablet(today.store)).toMatchObject({
    cardMerges,
    clients: [{ cautionIds: expect.arrayContaining([1, 2]) }],
  });
});
