import { dayOf } from '@/core/domain/day';
import { MAX_PHOTOS_PER_SALON, refusalsAmong, type Photo } from '@/core/domain/photo/photo';
import { photoType } from '@/core/records/photo';
import type { AccountStore } from './account-store';
import { holdAttachment } from './attachments';
import { consentsOf } from './consents';
import { deleteWholly } from './endings';
import { listRecords, listRecordsNaming, type Saved } from './read-records';
import { saveRecord } from './write-records';

export type SavedPhoto = Saved<Photo>;

/** The latest first. */
export async function listPhotosOf(store: AccountStore, clientUuid: string): Promise<SavedPhoto[]> {
  return (await listRecordsNaming(store, photoType, clientUuid)).toSorted((one, other) =>
    other.createdDate.localeCompare(one.createdDate),
  );
}

/** Saves a photo with its picture, if the client's consent stands at this moment. */
export function addPhoto(
  store: AccountStore,
  { clientUuid, bytes, now }: { clientUuid: string; bytes: ArrayBuffer; now: string },
): Promise<{ uuid: string } | { problem: 'noConsent' | 'salonFull' }> {
  return store.write(async () => {
    const { choices, records } = await consentsOf(store, clientUuid);
    if (choices.photos !== 'given') return { problem: 'noConsent' };
    const { length } = await listRecords(store, photoType);
    if (length >= MAX_PHOTOS_PER_SALON) return { problem: 'salonFull' };

    const content = { clientUuid, takenOn: dayOf(now), liftedRefusalUuids: refusalsAmong(records) };
    const saved = await saveRecord(store, photoType, { content, now });
    if (!saved) return { problem: 'noConsent' };
    await holdAttachment(store, { type: photoType.type, uuid: saved.uuid, bytes, now });
    return { uuid: saved.uuid };
  });
}

export const deletePhoto = (store: AccountStore, uuid: string, now: string): Promise<void> =>
  deleteWholly(store, { type: photoType.type, uuid, now });
