import { ATTACHMENT_TYPE, getAttachment } from '@/core/contract/attachments';
import { holdAttachment } from '@/device/db/attachments';
import { listRecordsNaming } from '@/device/db/read-records';
import type { SyncContext } from './context';
import { PICTURE_DEADLINE_MS } from './uploads';

interface Wanted {
  type: string;
  uuid: string;
  isUploaded?: boolean;
}

/** A full store must not keep a picture from showing. */
const bestEffort = (write: Promise<unknown>): Promise<unknown> => write.catch(() => undefined);

/**
 * A record's picture, from this device or else from the server. Undefined while only the device that
 * took it has it. Rejects if it cannot be fetched.
 */
export async function loadAttachment(
  { store, api, now }: SyncContext,
  { type, uuid, isUploaded }: Wanted,
): Promise<ArrayBuffer | undefined> {
  const held = await store.attachmentBytes.get(uuid);
  if (!isUploaded) return held;
  if (held) {
    await bestEffort(store.attachments.update(uuid, { usedAt: now() }));
    return held;
  }
  const request = { query: { uuid }, deadlineMs: PICTURE_DEADLINE_MS };
  const bytes = await (await api.download(getAttachment, request)).arrayBuffer();
  await bestEffort(holdAttachment(store, { type, uuid, bytes, now: now() }));
  return bytes;
}

function toDataUrl(bytes: ArrayBuffer): string {
  const binary = Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join('');
  return `data:${ATTACHMENT_TYPE};base64,${btoa(binary)}`;
}

/** For a client's export: by its record's uuid, each picture as a data URL, or null if it is out of reach. */
export async function collectAttachments(
  context: SyncContext,
  clientUuid: string,
): Promise<Record<string, string | null>> {
  const { store } = context;
  const pictures: Record<string, string | null> = {};
  // After one failed fetch the rest come from this device alone, so a dead network costs one wait.
  let canFetch = true;
  for (const type of store.types.filter(({ hasAttachment }) => hasAttachment)) {
    for (const { uuid, isUploaded } of await listRecordsNaming(store, type, clientUuid)) {
      pictures[uuid] = null;
      try {
        const wanted = { type: type.type, uuid, isUploaded: canFetch && isUploaded === true };
        const bytes = await loadAttachment(context, wanted);
        if (bytes) pictures[uuid] = toDataUrl(bytes);
      } catch {
        canFetch = false;
      }
    }
  }
  return pictures;
}
