import type { AccountStore } from './account-store';
import { listUnsentWork, needsAttention } from './unsent-records';

export interface SyncSummary {
  /** Records with a change that is on its way. */
  waiting: number;
  /** Records with a change that the server refused for good, or that is stuck. */
  needingAttention: number;
  /** The salon has records that this release does not fully understand. */
  needsUpdate: boolean;
  lastSyncAt: string | undefined;
}

export async function readSyncSummary(store: AccountStore): Promise<SyncSummary> {
  const [entries, lastSyncAt, feed] = await Promise.all([
    listUnsentWork(store),
    store.state.get('lastSyncAt'),
    store.state.get('feedState'),
  ]);
  const records = new Set(entries.map(({ uuid }) => uuid));
  const troubled = new Set(entries.filter(needsAttention).map(({ uuid }) => uuid));
  return {
    waiting: records.size - troubled.size,
    needingAttention: troubled.size,
    needsUpdate: feed?.hasMetUnknown ?? false,
    lastSyncAt,
  };
}
