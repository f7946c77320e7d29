import type { Exit } from '@/core/contract/changes';
import { forgetSyncedRecords } from '@/device/db/forget';
import { isRecordEntry, MADE_FOR_OTHER_SALON, park } from '@/device/db/outbox';
import type { FeedState } from '@/device/db/rows';
import type { Applying } from './applying';
import { rescueUnconfirmed, startComparing } from './mirror';

/**
 * She is no longer in the salon whose records this device holds, so they go. What she had not sent
 * is parked: only she can tell whether it belongs where she is now. Where a restore undid her
 * move, the server may have lost what she wrote, so that is parked as well.
 */
export async function exitSalon(applying: Applying, feed: FeedState, exit: Exit): Promise<void> {
  const { store } = applying;
  await startComparing(store, feed);
  if (exit === 'UNDONE')
    await rescueUnconfirmed(applying, ({ authorUid }) => authorUid === store.uid);
  await forgetSyncedRecords(store);
  await store.erasures.clear();
  await store.notices.clear();
  for (const seq of await store.outbox.toCollection().primaryKeys()) {
    const entry = await store.outbox.get(seq);
    if (entry && isRecordEntry(entry)) await park(store, entry, MADE_FOR_OTHER_SALON);
  }
}
