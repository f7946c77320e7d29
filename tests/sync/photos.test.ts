import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { MAX_PHOTOS_PER_SALON } from '@/core/domain/photo/photo';
import { photoType } from '@/core/records/photo';
import { tidyAttachments } from '@/device/db/attachments';
import { exportClient } from '@/device/db/client-export';
import { editClient, findClient } from '@/device/db/clients';
import { rowOf } from '@/device/db/mirror';
import { exportOutbox, importOutbox } from '@/device/db/outbox-file';
import { findRecord } from '@/device/db/read-records';
import { readSyncSummary } from '@/device/db/sync-summary';
import {
  countUnsent,
  discardEntry,
  listUnsentRecords,
  retryRefused,
} from '@/device/db/unsent-records';
import { collectAttachments } from '@/device/sync/downloads';
import {
  contextOf,
  holdPictures,
  marksOn,
  photoSalonsForTests,
  sentAndHalfSent,
  syncWhole,
  view,
} from '../support/photo-sync';
import { statePhotoConsent, takePhoto } from '../support/photos';
import { now, syncAll, type Tablet } from '../support/salon';
import { starterCatalogue } from '../support/starter-catalogue';

const { salons, salonWithClient, traces } = photoSalonsForTests();
const PASS: Tablet['carry'] = (_request, send) => send();

test('a photo counts as unsent, once, until the server has its record and its picture', async () => {
  const { one, other, client } = await salonWithClient();
  const photo = await takePhoto(one.store, client);
  const counts = async () => [
    (await readSyncSummary(one.store)).waiting,
    (await listUnsentRecords(one.store)).length,
    await countUnsent(one.store),
  ];
  await one.upload();
  expect(await traces([photo])).toEqual([]);
  expect(await counts()).toEqual([1, 1, 1]);

  await syncAll(one, other);
  expect(await counts()).toEqual([1, 1, 1]);
  expect(await other.shown(photoType)).toHaveProperty(photo.uuid);
  expect([await view(other, photo), await countUnsent(other.store)]).toEqual([undefined, 0]);

  await syncWhole(one, other);
  expect(await counts()).toEqual([0, 0, 0]);
  expect(await other.everything()).not.toContain(photo.mark);
  expect(await view(other, photo)).toBe(photo.mark);
  other.carry = () => Promise.reject(new TypeError('Failed to fetch'));
  expect(await view(other, photo)).toBe(photo.mark);
});

test('a picture that hangs holds up no caution', async () => {
  const { one, other, client } = await salonWithClient();
  await takePhoto(one.store, client);
  const held = holdPictures(one, 'request');
  const uploading = syncWhole(one);
  const release = await held;
  const seen = await findClient(one.store, client);
  await editClient(one.store, { seen, wanted: { ...seen, cautionIds: [7] }, now: now() });
  await syncAll(one, other);
  expect(await findClient(other.store, client)).toMatchObject({ cautionIds: [7] });
  release();
  await uploading;
});

test('a picture that keeps failing needs attention, and lets the next one pass', async () => {
  const { one, other, client } = await salonWithClient();
  const [failing, next] = [await takePhoto(one.store, client), await takePhoto(one.store, client)];
  one.carry = async ({ body }, send) =>
    body.includes(failing.mark) ? new Response('Too large', { status: 413 }) : send();
  for (let run = 0; run < 3; run++) await expect(syncWhole(one)).rejects.toThrow('413');
  expect(await readSyncSummary(one.store)).toMatchObject({ waiting: 0, needingAttention: 1 });

  await discardEntry(one.store, failing.uuid);
  await syncWhole(one, other);
  expect(Object.keys(await other.shown(photoType))).toEqual([next.uuid]);
  expect(await traces([failing, next], one)).toEqual([next.mark]);
});

test('a refused picture waits for its author, who can send it again', async () => {
  const { one, client } = await salonWithClient();
  const photo = await takePhoto(one.store, client);
  await one.store.attachmentBytes.put(photo.bytes.slice(0, -2), photo.uuid);
  await syncWhole(one);
  const [{ latest }] = await listUnsentRecords(one.store);
  expect(latest.refusal).toEqual({ translationKey: 'ERROR_PHOTO_NOT_JPEG' });
  await one.store.attachmentBytes.put(photo.bytes, photo.uuid);
  await retryRefused(one.store, latest.key);
  await one.upload();
  expect(await traces([photo])).toEqual([photo.mark]);
});

test('the cache evicts what was used longest ago, and never what is unsent', async () => {
  const { one, client } = await salonWithClient();
  const take = () => takePhoto(one.store, client);
  const [viewed, idle] = [await take(), await take()];
  await syncWhole(one);
  const halfSent = await take();
  await one.sync();
  const unsent = await take();
  await view(one, viewed);
  async function keptWithin(bytes: number) {
    await one.store.write(() => tidyAttachments(one.store, bytes));
    const all = await one.everything();
    return [viewed, idle, halfSent, unsent].filter(({ mark }) => all.includes(mark));
  }
  expect(await keptWithin(idle.bytes.byteLength)).toEqual([viewed, halfSent, unsent]);
  expect(await keptWithin(0)).toEqual([halfSent, unsent]);
  expect(await view(one, idle)).toBe(idle.mark);
});

test.for(['record and picture', 'picture'])(
  'a restore that took the %s is mended by a tablet that viewed it',
  async (lost) => {
    const { user, one, other, client } = await salonWithClient();
    const photo = await takePhoto(one.store, client);
    if (lost === 'picture') await one.sync();
    const restore = await salons.backUp();
    await syncWhole(one, other);
    await view(other, photo);
    await restore();
    expect(await traces([photo])).toEqual([]);
    await syncWhole(other);
    expect(await view(await salons.tabletOf(user), photo)).toBe(photo.mark);
  },
);

test('the file of unsent work carries the record, and the picture follows from its own tablet', async () => {
  const { one, other, client } = await salonWithClient();
  const photo = await takePhoto(one.store, client);
  await importOutbox(other.store, new Blob([await exportOutbox(one.store)]));
  await syncWhole(other);
  expect(await view(other, photo)).toBeUndefined();
  await syncWhole(one, other);
  expect(await view(other, photo)).toBe(photo.mark);
});

test("a client's export fetches the pictures, and names those that it lacks", async () => {
  const { one, other, client } = await salonWithClient();
  const { sent, halfSent } = await sentAndHalfSent(one, client);
  await other.sync();
  async function exported() {
    const pictures = await collectAttachments(contextOf(other), client);
    const naming = { catalogue: starterCatalogue, nameOf: () => '' };
    return JSON.parse(await exportClient(other.store, client, naming, pictures)).pictures;
  }
  other.carry = () => Promise.reject(new TypeError('Failed to fetch'));
  expect(await exported()).toEqual({ [sent.uuid]: null, [halfSent.uuid]: null });
  other.carry = PASS;
  const dataUrl = `data:image/jpeg;base64,${Buffer.from(sent.bytes).toString('base64')}`;
  expect(await exported()).toEqual({ [sent.uuid]: dataUrl, [halfSent.uuid]: null });
});

test('a full salon refuses the next photo on both sides, and a withdrawal takes the parked one', async () => {
  const { one, other, client } = await salonWithClient();
  const first = await takePhoto(one.store, client);
  await syncWhole(one);
  const { db, services } = salons.server;
  const row = await db
    .selectFrom('records')
    .selectAll()
    .where('uuid', '=', first.uuid)
    .executeTakeFirstOrThrow();
  const uuids = Array.from({ length: MAX_PHOTOS_PER_SALON - 2 }, () => randomUUID());
  await services.write(null, async (tx) => {
    for (let at = 0; at < uuids.length; at += 1000) {
      await tx
        .insertInto('records')
        .values(uuids.slice(at, at + 1000).map((uuid) => ({ ...row, uuid })))
        .execute();
    }
  });
  const [last, tooMany] = [await takePhoto(one.store, client), await takePhoto(one.store, client)];
  await syncWhole(one);
  expect(await traces([last, tooMany])).toEqual([last.mark]);
  const { refusal } = await findRecord(one.store, photoType, tooMany.uuid);
  expect(refusal).toEqual({ translationKey: 'ERROR_PHOTO_SALON_FULL', param: '5000' });

  await other.sync();
  const { record } = await other.store.records.get(['photo', first.uuid]);
  await other.store.records.bulkPut(
    uuids.map((uuid) => ({ ...rowOf(photoType, { record: { ...record, uuid } }, 1), refs: [] })),
  );
  await expect(takePhoto(other.store, client)).rejects.toThrow('salonFull');

  await statePhotoConsent(other.store, client, false);
  await syncWhole(other, one);
  expect([await marksOn(one), await countUnsent(one.store)]).toEqual([[], 0]);
});
