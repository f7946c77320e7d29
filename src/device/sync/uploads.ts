import { ATTACHMENT_TYPE, putAttachment } from '@/core/contract/attachments';
import { faultOfError, isRefusal } from '@/device/api/errors';
import type { AccountStore } from '@/device/db/account-store';
import { listUploads } from '@/device/db/attachments';
import type { AttachmentRow } from '@/device/db/rows';
import type { Device } from '@/device/session/device';
import { createAccountApi } from '@/device/session/tokens';
import type { SyncContext } from './context';
import { forEachAccount } from './each-account';
import { problemOf, stopsAllEntries } from './problem';
import { pull } from './pull';
import { syncLockOf } from './records';

// Pictures go one by one, beside the outbox and under a lock of their own: no record waits for one.

/** Lets the largest picture through at 30 kbit/s. */
export const PICTURE_DEADLINE_MS = 120_000;

/** Rejects if the picture must go again. */
async function upload({ store, api }: SyncContext, uuid: string): Promise<void> {
  const bytes = await store.attachmentBytes.get(uuid);
  if (!bytes) return;
  const body = new Blob([bytes], { type: ATTACHMENT_TYPE });
  try {
    await api.call(putAttachment, { query: { uuid }, body, deadlineMs: PICTURE_DEADLINE_MS });
  } catch (error) {
    // A delete, a restore or a salon move has taken the record, and the pull tells which.
    if (isRefusal(error, 'DELETED') || isRefusal(error, 'NOT_FOUND')) return;
    if (!isRefusal(error, 'INVALID') && !isRefusal(error, 'TOO_LARGE')) throw error;
    await store.write(() => store.attachments.update(uuid, { refusal: faultOfError(error) }));
  }
}

function countFailure(store: AccountStore, row: AttachmentRow, error: unknown): Promise<unknown> {
  const failures = { count: (row.failures?.count ?? 0) + 1, problem: problemOf(error) };
  return store.write(() => store.attachments.update(row.uuid, { failures }));
}

/** Sends the pictures whose records the server has. Rejects if any must be tried again. */
export function uploadAttachments(device: Device, store: AccountStore): Promise<void> {
  const now = (): string => device.now().toISOString();
  const context = { store, api: createAccountApi(device, store), now };
  return device.exclusively(`mixtura-uploads-${store.uid}`, async () => {
    const errors: unknown[] = [];
    for (const row of (await listUploads(store)).filter(({ refusal }) => !refusal)) {
      const failure = await upload(context, row.uuid).catch((error: unknown) => ({ error }));
      if (failure && stopsAllEntries(failure.error)) throw failure.error;
      // Only the feed marks a picture as sent. If it comes through, the network is not at fault.
      await device.exclusively(syncLockOf(store), () => pull(context));
      if (!failure) continue;
      await countFailure(store, row, failure.error);
      errors.push(failure.error);
    }
    if (errors.length > 0) throw errors[0];
  });
}

export const uploadForAll = (device: Device): Promise<void> =>
  forEachAccount(device, (store) => uploadAttachments(device, store));
