import { describe, expect, test } from 'vitest';
import { photoType } from '@/core/records/photo';
import { createClient } from '@/device/db/clients';
import { eraseClient } from '@/device/db/erasure';
import { deletePhoto } from '@/device/db/photos';
import { readSyncSummary } from '@/device/db/sync-summary';
import { countUnsent } from '@/device/db/unsent-records';
import { signOut } from '@/device/session/accounts';
import { loadAttachment } from '@/device/sync/downloads';
import { deleteAccount } from '@server/identity/accounts/accounts';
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

const { salons, salonWithClient, traces } = photoSalonsForTests();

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
