import type { AccountStore } from './account-store';
import { requeueUploads, tidyAttachments } from './attachments';
import { clearFirstTables } from './upgrades';

/** Drops all that the server holds too. Unsent work stays. Call it inside a transaction. */
export async function forgetSyncedRecords(store: AccountStore): Promise<void> {
  await requeueUploads(store);
  await Promise.all([
    store.records.clear(),
    store.listRows.clear(),
    clearFirstTables(store),
    store.drafts.filter((draft) => !draft.dirty).delete(),
    // They are only uuids, and the next login repeats any that a restore has undone.
    store.erasures.toCollection().modify({ confirmed: 0 }),
  ]);
  await tidyAttachments(store);
}

/** The start of the `state` key under which a half-mixed jar's ticks and lots wait. */
export const BENCH_PREFIX = 'mixing:';

/** What a logout leaves is the unsent work, the half-mixed jars, and which salon it was made for. */
export async function forgetAtLogout(store: AccountStore): Promise<void> {
  const salon = await store.state.get('salon');
  const keys = await store.state.table.toCollection().primaryKeys();
  await store.state.table.bulkDelete(keys.filter((key) => !key.startsWith(BENCH_PREFIX)));
  if (salon !== undefined) await store.state.set('salon', salon);
  await forgetSyncedRecords(store);
}
