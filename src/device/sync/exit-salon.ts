import type { Exit } from '@/core/contract/changes';
import { acknowledgedIn, withAcknowledged } from '@/core/domain/safety/acknowledgements';
import { isAboutClient } from '@/core/domain/safety/warning';
import type { AccountStore } from '@/device/db/account-store';
import { findClient } from '@/device/db/clients';
import { startResync } from '@/device/db/feed-state';
import { forgetSyncedRecords } from '@/device/db/forget';
import { listEntries, MADE_FOR_OTHER_SALON, park } from '@/device/db/outbox';
import type { FeedState } from '@/device/db/rows';
import { rescueUnconfirmed, type Applying } from './rescue';

/** A leaver keeps the drafts that hold only the leaver's own work, without the salon's clients. */
async function dropSalonsDrafts(store: AccountStore): Promise<void> {
  for (const draft of await store.drafts.toArray()) {
    const { id, base, content } = draft;
    // Release 0.2.0 did not note where a draft came from.
    const { isFromScratch = base.stamp === null && content.clientUuid === null } = draft;
    if (!isFromScratch) {
      await store.drafts.delete(id);
    } else if (content.clientUuid && !(await findClient(store, content.clientUuid))) {
      const kept = acknowledgedIn(content).filter((each) => !isAboutClient(each));
      await store.drafts.put({
        ...draft,
        content: withAcknowledged({ ...content, clientUuid: null }, kept),
        steps: undefined,
      });
    }
  }
}

/**
 * The user is no longer in the salon whose records this device holds, so they go. Unsent entries
 * are parked: only their author can tell whether they belong in the new salon. Where a restore
 * undid the move, the server may have lost what the user wrote, so that is parked as well.
 */
export async function exitSalon(applying: Applying, feed: FeedState, exit: Exit): Promise<void> {
  const { store } = applying;
  await startResync(store, feed);
  if (exit === 'UNDONE') {
    await rescueUnconfirmed(applying, ({ authorUid }) => authorUid === store.uid);
  }
  await forgetSyncedRecords(store);
  await dropSalonsDrafts(store);
  await store.erasures.clear();
  await store.notices.clear();
  for (const entry of await listEntries(store)) await park(store, entry, MADE_FOR_OTHER_SALON);
}
