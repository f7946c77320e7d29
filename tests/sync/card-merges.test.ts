import { IDBFactory, IDBKeyRange } from 'fake-indexeddb';
import { expect, test } from 'vitest';
import { MAX_MERGED_CARDS } from '@/core/domain/client/card-merge';
import { batchType } from '@/core/records/batch';
import { cardMergeType } from '@/core/records/card-merge';
import { clientType } from '@/core/records/client';
import { listBatches, listBatchesOf, recordBatch } from '@/device/db/batches';
import { mergeCards } from '@/device/db/card-merges';
import { exportClient } from '@/device/db/client-export';
import { createClient, editClient, findClient, listClients } from '@/device/db/clients';
import { holding, isOvertaken, newDraft, openFormula, saveDraft } from '@/device/db/drafts';
import { eraseClient } from '@/device/db/erasure';
import { findFormula } from '@/device/db/formulas';
import { listEntries } from '@/device/db/outbox';
import { listPhotosOf } from '@/device/db/photos';
import { listRecordsNaming } from '@/device/db/read-records';
import type { Draft } from '@/device/db/rows';
import { saveRecord } from '@/device/db/write-records';
import { batchContent } from '../support/clients';
import { statePhotoConsent, takePhoto } from '../support/photos';
import { sampleOf, TEST_REGISTRY } from '../support/record-types';
import { now, salonsForTests, syncAll, type Tablet } from '../support/salon';
import { PASSWORD } from '../support/server';
import { starterCatalogue } from '../support/starter-catalogue';
import * as released from '../upgrade/released-device';

const salons = salonsForTests();

const merge = ({ store }: Tablet, one: string, other: string) =>
  mergeCards(store, { one, other, now: now() });

/** Two tablets that hold the same cards. The first has caution 1, the second caution 2, and so on. */
async function withCards(count = 2) {
  const tablets = await salons.twoTablets();
  const cards: string[] = [];
  while (cards.length < count) {
    const details = { name: 'Zofia Twice', cautionIds: [cards.length + 1] };
    cards.push(await createClient(tablets.one.store, details, now()));
  }
  await syncAll(tablets.one, tablets.other);
  return { ...tablets, cards };
}

async function oldTabletOf({ email }: { email: string }) {
  const storage = { indexedDB: new IDBFactory(), IDBKeyRange };
  const device = released.createDevice({ origin: salons.server.url, storage });
  const store = await released.signIn(device, { username: email, password: PASSWORD });
  const sync = () => released.syncAccount(device, store);
  await sync();
  return { store, sync };
}

const cautionsOf = (clients: { cautionIds: number[] }[]) => clients.map((each) => each.cautionIds);

test('a merged client has every record of every type, under either card and in the export', async () => {
  const { one, cards } = await withCards();
  const types = TEST_REGISTRY.filter(
    (type) => type !== cardMergeType && Object.values(type.refs).includes(clientType),
  );
  const uuids: string[] = [];
  for (const client of cards) {
    for (const type of types) {
      const content = sampleOf(type, { mark: client, refs: { client } });
      uuids.push((await saveRecord(one.store, type, { content, now: now() })).uuid);
    }
  }
  await merge(one, cards[0], cards[1]);

  const [client, ...others] = await listClients(one.store);
  expect([client.cautionIds, others]).toEqual([[1, 2], []]);
  for (const card of cards) {
    expect(await findClient(one.store, card)).toEqual({
      ...client,
      reactions: [expect.anything(), expect.anything()],
    });
    for (const type of types) {
      const records = await listRecordsNaming(one.store, type, card);
      expect(records.map(({ clientUuid }) => clientUuid)).toEqual([client.uuid, client.uuid]);
    }
    const naming = { catalogue: starterCatalogue, nameOf: () => '' };
    const file = await exportClient(one.store, card, naming);
    expect(uuids.filter((uuid) => !file.includes(uuid))).toEqual([]);
  }
});

test('a record that is saved again stays on its own card, so the server takes it', async () => {
  const { one, cards } = await withCards();
  for (const card of cards) await recordBatch(one.store, batchContent(card), now());
  await merge(one, cards[0], cards[1]);
  await one.sync();
  for (const batch of await listBatches(one.store)) {
    await saveRecord(one.store, batchType, { ...batch, content: batch, now: now() });
  }
  await one.sync();
  expect(await listEntries(one.store)).toEqual([]);
});

test('a merge does not overtake an open edit, and a colleague’s save does', async () => {
  const { one, other, cards } = await withCards();
  const edited = (draft: Draft, changes: object) =>
    holding(draft, { ...draft, content: { ...draft.content, ...changes } });
  const save = ({ store }: Tablet, draft: Draft) =>
    saveDraft(store, draft, { asNew: false, now: now() });
  const edits: Draft[] = [];
  for (const clientUuid of cards) {
    const { uuid } = await save(one, edited(newDraft(now()), { clientUuid }));
    await one.sync();
    edits.push(edited(await openFormula(one.store, uuid, now()), { washComment: 'Mine' }));
  }
  const overtaken = () =>
    Promise.all(
      edits.map(async (edit) => isOvertaken(edit, await findFormula(one.store, edit.uuid))),
    );

  await merge(other, cards[0], cards[1]);
  await syncAll(other, one);
  expect(await overtaken()).toEqual([false, false]);

  await save(
    other,
    edited(await openFormula(other.store, edits[0].uuid, now()), { washComment: 'Theirs' }),
  );
  await syncAll(other, one);
  expect(await overtaken()).toEqual([true, false]);
});

test('merges in opposite directions and in a chain give both tablets one client', async () => {
  const { one, other, cards } = await withCards(4);
  const [a, b, c, d] = cards;
  await merge(one, a, b);
  await merge(other, b, a);
  await merge(one, c, d);
  await merge(other, c, b);
  await syncAll(one, other, one);
  expect(cautionsOf(await listClients(one.store))).toEqual([[1, 2, 3, 4]]);
  expect(await listClients(other.store)).toEqual(await listClients(one.store));
});

test('on 0.2.0 each card has every caution, and what is added or removed there counts', async () => {
  const { user, one, cards } = await withCards();
  const old = await oldTabletOf(user);
  await merge(one, cards[0], cards[1]);
  await one.sync();
  for (const seen of await released.listClients(old.store)) {
    const cautionIds = seen.uuid === cards[0] ? [3] : [2, 4];
    await released.editClient(old.store, { seen, wanted: { ...seen, cautionIds }, now: now() });
    await released.recordBatch(old.store, batchContent(seen.uuid), now());
  }
  await old.sync();
  await one.sync();
  const [seen] = await listClients(one.store);
  expect(seen.cautionIds).toEqual([2, 3, 4]);
  expect(await listBatchesOf(one.store, seen.uuid)).toHaveLength(2);

  await editClient(one.store, { seen, wanted: { ...seen, cautionIds: [3, 4, 5] }, now: now() });
  await one.sync();
  await old.sync();
  expect(cautionsOf(await released.listClients(old.store))).toEqual([
    [3, 4, 5],
    [3, 4, 5],
  ]);
});

test.for([
  { card: 0, mergeArrives: 'first' },
  { card: 1, mergeArrives: 'first' },
  { card: 0, mergeArrives: 'last' },
  { card: 1, mergeArrives: 'last' },
])('0.2.0 erases card $card, the merge arrives $mergeArrives: both go', async (order) => {
  const { user, one, other, cards } = await withCards();
  const lot = `lot ${cards[0]}`;
  for (const card of cards) await recordBatch(one.store, batchContent(card, lot), now());
  await one.sync();
  const old = await oldTabletOf(user);
  await merge(one, cards[0], cards[1]);
  if (order.mergeArrives === 'first') await one.sync();
  await released.eraseClient(old.store, cards[order.card], now());
  await old.sync();
  await syncAll(one, other);
  await old.sync();

  expect(await released.listClients(old.store)).toEqual([]);
  expect((await one.everything()) + (await other.everything())).not.toMatch(
    new RegExp(`Zofia|${lot}`),
  );
  expect(await salons.everything()).not.toContain(lot);
});

test('an offline tablet erases both cards at once, and a merge with an erased card is refused', async () => {
  const { one, cards } = await withCards(3);
  await merge(one, cards[0], cards[1]);
  await eraseClient(one.store, cards[1], now());
  expect(await merge(one, cards[2], cards[0])).toBe('gone');
  await one.sync();
  expect(cautionsOf(await listClients(one.store))).toEqual([[3]]);
});

test('an earlier no to photos deletes none of the other card, and a later no deletes them', async () => {
  const { one, other, cards } = await withCards();
  const [refusing, agreeing] = cards;
  await statePhotoConsent(one.store, refusing, false);
  await statePhotoConsent(one.store, agreeing, true);
  await takePhoto(one.store, agreeing);
  await syncAll(one, other);
  await merge(one, refusing, agreeing);
  await statePhotoConsent(one.store, refusing, true);
  await one.sync();
  expect(await listPhotosOf(one.store, refusing)).toHaveLength(1);

  // This tablet has not heard of the merge.
  await statePhotoConsent(other.store, refusing, false);
  await syncAll(other, one);
  expect(await listPhotosOf(one.store, refusing)).toEqual([]);
});

test('the tablet and the server both limit the cards of one client', async () => {
  const { one, other, cards } = await withCards(MAX_MERGED_CARDS + 1);
  const [first, last, ...rest] = cards;
  for (const card of rest) await merge(one, first, card);
  expect(await merge(one, first, last)).toBe('tooMany');
  await merge(other, first, last);
  await syncAll(one, other);
  expect(await listEntries(other.store)).toMatchObject([
    { refusal: { translationKey: 'MERGE_TOO_MANY', param: '20' } },
  ]);
});
