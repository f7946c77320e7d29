import { randomUUID } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { MAX_PHOTOS_PER_SALON } from '@/core/domain/photo/photo';
import { photoType } from '@/core/records/photo';
import { tidyAttachments } from '@/device/db/attachments';
import { exportClient } from '@/device/db/client-export';
import { createClient, editClient, findClient } from '@/device/db/clients';
import { eraseClient } from '@/device/db/erasure';
import { rowOf } from '@/device/db/mirror';
import { exportOutbox, importOutbox } from '@/device/db/outbox-file';
import { deletePhoto } from '@/device/db/photos';
import { findRecord } from '@/device/db/read-records';
import { readSyncSummary } from '@/device/db/sync-summary';
import {
  countUnsent,
  discardEntry,
  listUnsentRecords,
  retryRefused,
} from '@/device/db/unsent-records';
import { signOut } from '@/device/session/accounts';
import { createAccountApi } from '@/device/session/tokens';
import { collectAttachments, loadAttachment } from '@/device/sync/downloads';
import { deleteAccount } from '@server/identity/accounts/accounts';
import { statePhotoConsent, takePhoto } from '../support/photos';
import { now, salonsForTests, syncAll, type Tablet } from '../support/salon';
import { starterCatalogue } from '../support/starter-catalogue';

const salons = salonsForTests();
const PASS: Tablet['carry'] = (_request, send) => send();
const isPicture = ({ url }: { url: URL }) => url.pathname.endsWith('/attachments');
const contextOf = ({ device, store }: Tablet) => ({
  store,
  api: createAccountApi(device, store),
  now,
});

async function syncWhole(...tablets: Tablet[]) {
  for (const tablet of tablets) await tablet.sync().then(tablet.upload);
}

async function view(tablet: Tablet, { uuid }: { uuid: string }) {
  const record = await findRecord(tablet.store, photoType, uuid);
  const bytes = record && (await loadAttachment(contextOf(tablet), { ...record, type: 'photo' }));
  return bytes && /pixels-\w{8}/.exec(Buffer.from(bytes).toString('latin1'))?.[0];
}

async function salonWithClient() {
  const salon = await salons.twoTablets();
  const client = await createClient(salon.one.store, { name: 'Zofia' }, now());
  await statePhotoConsent(salon.one.store, client, true);
  await syncAll(salon.one, salon.other);
  return { ...salon, client };
}

/** The marks of the photos of which the server or one of the tablets holds the bytes. */
async function traces(photos: { mark: string }[], ...tablets: Tablet[]) {
  const all = (await Promise.all([salons, ...tablets].map((each) => each.everything()))).join();
  return photos.map(({ mark }) => mark).filter((mark) => all.includes(mark));
}

/** Resolves once a picture's request is under way, with the function that lets it go on. */
function holdPictures(tablet: Tablet, when: 'request' | 'reply') {
  return new Promise<() => void>((held) => {
    tablet.carry = async (request, send) => {
      if (!isPicture(request)) return send();
      const reply = when === 'reply' ? await send() : undefined;
      await new Promise<void>((release) => held(release));
      return reply ?? send();
    };
  });
}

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

const ENDINGS = {
  erasure: ({ store }: Tablet, client: string) => eraseClient(store, client, now()),
  'withdrawn consent': ({ store }: Tablet, client: string) =>
    statePhotoConsent(store, client, false),
  async deletion(tablet: Tablet) {
    for (const uuid of Object.keys(await tablet.shown(photoType)))
      await deletePhoto(tablet.store, uuid, now());
  },
};

describe.each(Object.entries(ENDINGS))('after %s', (name, end) => {
  test('no byte is left, however far a photo had got, and a late upload brings none back', async () => {
    const { one, other, client } = await salonWithClient();
    const sent = await takePhoto(other.store, client);
    await syncWhole(other);
    const late = await takePhoto(other.store, client);
    const held = holdPictures(other, 'request');
    const uploading = syncWhole(other);
    const release = await held;
    await one.sync();
    await view(one, sent);
    const photos = [sent, late, await takePhoto(one.store, client)];
    expect(await traces(photos, one, other)).toHaveLength(3);

    await end(one, client);
    expect(await one.everything()).not.toContain('pixels-');
    await syncWhole(one);
    release();
    await uploading;
    expect(await traces(photos, one, other)).toEqual([]);
    expect([await countUnsent(one.store), await countUnsent(other.store)]).toEqual([0, 0]);
  });

  test('a download that was under way is not kept', async () => {
    const { one, other, client } = await salonWithClient();
    const photo = await takePhoto(one.store, client);
    await syncWhole(one, other);
    const held = holdPictures(other, 'reply');
    const viewing = view(other, photo);
    const release = await held;
    await end(one, client);
    await syncAll(one, other);
    release();
    await viewing;
    expect(await traces([photo], one, other)).toEqual([]);
  });

  test.runIf(name !== 'deletion')(
    'one taken offline meanwhile goes too, and a restore returns none',
    async () => {
      const { one, other, client } = await salonWithClient();
      const photos = [await takePhoto(one.store, client)];
      await syncWhole(one, other);
      const restore = await salons.backUp();
      await end(one, client);
      await syncWhole(one);
      photos.push(await takePhoto(other.store, client));
      await syncWhole(other, one);
      expect(await traces(photos, one, other)).toEqual([]);
      await restore();
      await syncWhole(other, one);
      expect(await traces(photos, one, other)).toEqual([]);
    },
  );
});

test('photos need consent, and a new yes keeps only those taken after it', async () => {
  const { one, other, client } = await salonWithClient();
  const unasked = await createClient(one.store, { name: 'Ola', consentDate: '2025-03-02' }, now());
  await expect(takePhoto(one.store, unasked)).rejects.toThrow('noConsent');
  const offline = await takePhoto(other.store, client);
  await statePhotoConsent(one.store, client, false);
  await expect(takePhoto(one.store, client)).rejects.toThrow('noConsent');
  await statePhotoConsent(one.store, client, true);
  const after = await takePhoto(one.store, client);
  await syncWhole(one, other);
  expect(await traces([offline, after], one, other)).toEqual([after.mark]);
  expect(await view(other, after)).toBe(after.mark);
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

/** One photo that the server has whole, and one of which it has only the record. */
async function sentAndHalfSent(tablet: Tablet, client: string) {
  const sent = await takePhoto(tablet.store, client);
  await syncWhole(tablet);
  const halfSent = await takePhoto(tablet.store, client);
  await tablet.sync();
  return { sent, halfSent };
}

const marksOn = async (tablet: Tablet) => (await tablet.everything()).match(/pixels-\w{8}/g) ?? [];

test('a logout keeps only the unsent picture, which goes after the next login', async () => {
  const { one, client } = await salonWithClient();
  const { halfSent } = await sentAndHalfSent(one, client);
  await signOut(one.device, one.store);
  expect([await marksOn(one), await countUnsent(one.store)]).toEqual([[halfSent.mark], 1]);
  await one.signIn();
  await syncWhole(one);
  expect([await traces([halfSent]), await countUnsent(one.store)]).toEqual([[halfSent.mark], 0]);
});

test('photos come along into a salon, and a leaver keeps only an unsent one, until an erasure', async () => {
  const [{ user, one, client }, host] = [await salonWithClient(), await salons.twoTablets()];
  const moved = await sentAndHalfSent(one, client);
  await salons.join(user, host.user);
  const { halfSent } = await sentAndHalfSent(one, client);
  await host.one.sync();
  for (const photo of Object.values(moved)) expect(await view(host.one, photo)).toBe(photo.mark);

  await salons.leave(user);
  await one.upload();
  expect(await marksOn(one)).toEqual([halfSent.mark]);
  expect(await readSyncSummary(one.store)).toMatchObject({ waiting: 0, needingAttention: 1 });
  const wanted = { ...moved.sent, type: 'photo', isUploaded: true } as const;
  await expect(loadAttachment(contextOf(one), wanted)).rejects.toThrow('404');

  await eraseClient(host.one.store, client, now());
  await syncWhole(host.one, one);
  expect(await marksOn(one)).toEqual([]);
});

test("a salon's last account takes its pictures along, and its tablet keeps only the unsent", async () => {
  const { user, one, client } = await salonWithClient();
  const { sent, halfSent } = await sentAndHalfSent(one, client);
  await salons.server.services.write(null, async (tx) =>
    deleteAccount(
      tx,
      await tx
        .selectFrom('accounts')
        .selectAll()
        .where('id', '=', user.id)
        .executeTakeFirstOrThrow(),
    ),
  );
  await expect(one.sync()).rejects.toThrow('401');
  expect(await traces([sent, halfSent], one)).toEqual([halfSent.mark]);
  expect(await countUnsent(one.store)).toBe(1);
});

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
