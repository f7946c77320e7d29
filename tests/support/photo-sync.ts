import { photoType } from '@/core/records/photo';
import { createClient } from '@/device/db/clients';
import { findRecord } from '@/device/db/read-records';
import { createAccountApi } from '@/device/session/tokens';
import { loadAttachment } from '@/device/sync/downloads';
import { statePhotoConsent, takePhoto } from './photos';
import { now, salonsForTests, syncAll, type Tablet } from './salon';

const isPicture = ({ url }: { url: URL }) => url.pathname.endsWith('/attachments');
export const contextOf = ({ device, store }: Tablet) => ({
  store,
  api: createAccountApi(device, store),
  now,
});

export async function syncWhole(...tablets: Tablet[]) {
  for (const tablet of tablets) await tablet.sync().then(tablet.upload);
}

export async function view(tablet: Tablet, { uuid }: { uuid: string }) {
  const record = await findRecord(tablet.store, photoType, uuid);
  const bytes = record && (await loadAttachment(contextOf(tablet), { ...record, type: 'photo' }));
  return bytes && /pixels-\w{8}/.exec(Buffer.from(bytes).toString('latin1'))?.[0];
}

/** Resolves once a picture's request is under way, with the function that lets it go on. */
export function holdPictures(tablet: Tablet, when: 'request' | 'reply') {
  return new Promise<() => void>((held) => {
    tablet.carry = async (request, send) => {
      if (!isPicture(request)) return send();
      const reply = when === 'reply' ? await send() : undefined;
      await new Promise<void>((release) => held(release));
      return reply ?? send();
    };
  });
}

/** One photo that the server has whole, and one of which it has only the record. */
export async function sentAndHalfSent(tablet: Tablet, client: string) {
  const sent = await takePhoto(tablet.store, client);
  await syncWhole(tablet);
  const halfSent = await takePhoto(tablet.store, client);
  await tablet.sync();
  return { sent, halfSent };
}

export const marksOn = async (tablet: Tablet) =>
  (await tablet.everything()).match(/pixels-\w{8}/g) ?? [];

export function photoSalonsForTests() {
  const salons = salonsForTests();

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

  return { salons, salonWithClient, traces };
}
