import type { AccountStore } from './account-store';
import { listUnsent } from './outbox';

export interface SyncSummary {
  /** Records with a change that is on its way. */
  waiting: number;
  /** Records with a change that the server refused for good. */
  refused: number;
  lastSyncAt: string | undefined;
}

export async function readSyncSummary(store: AccountStore): Promise<SyncSummary> {
  const [entries, lastSyncAt] = await Promise.all([
    listUnsent(store),
    store.state.get('lastSyncAt'),
  ]);
  const records = new Set(entries.map(({ uuid }) => uuid));
  const refused = new Set(entries.filter(({ refusal }) => refusal).map(({ uuid }) => uuid));
  return { waiting: records.size - refused.size, refused: refused.size, lastSyncAt };
}
