import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { readJpeg } from '@/core/domain/photo/jpeg';
import { consentType } from '@/core/records/consent';
import type { AccountStore } from '@/device/db/account-store';
import { consentsOf } from '@/device/db/consents';
import { addPhoto } from '@/device/db/photos';
import { saveRecord } from '@/device/db/write-records';
import { sampleOf } from './record-samples';

const now = () => new Date().toISOString();

export const BARE_JPEG = Buffer.from(readJpeg(readFileSync('tests/fixtures/logo.jpg')).bare);

/** A JPEG that holds a text among its pixel data, by which any copy of it can be found. */
export function markedJpeg(mark: string, size = 0) {
  const filler = Buffer.alloc(Math.max(0, size - BARE_JPEG.length - mark.length));
  const parts = [BARE_JPEG.subarray(0, -2), Buffer.from(mark), filler, BARE_JPEG.subarray(-2)];
  return new Uint8Array(Buffer.concat(parts));
}

/** Signs a form that allows photos, or withdraws that. */
export async function statePhotoConsent(store: AccountStore, client: string, photos: boolean) {
  const seenUuids = (await consentsOf(store, client)).records.map(({ uuid }) => uuid);
  const form = sampleOf(consentType, { mark: 'A form', refs: { client } });
  const content = { ...form, seenUuids, ...(!photos && { choices: { photos }, signature: null }) };
  await saveRecord(store, consentType, { content, now: now() });
}

export async function takePhoto(store: AccountStore, clientUuid: string) {
  const mark = `pixels-${randomUUID().slice(0, 8)}`;
  const bytes = markedJpeg(mark).buffer;
  const result = await addPhoto(store, { clientUuid, bytes, now: now() });
  if ('problem' in result) throw new Error(result.problem);
  return { uuid: result.uuid, mark, bytes };
}
