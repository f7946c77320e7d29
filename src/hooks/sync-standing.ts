import { listConflicts } from '@/device/db/conflicts';
import { readSyncSummary, type SyncSummary } from '@/device/db/sync-summary';
import { device } from './device';
import { live, useObservable } from './live';

interface SyncStanding extends SyncSummary {
  /** Conflicts that the consultant has not confirmed yet. */
  conflicts: number;
}

const activeStanding = live({
  async watch() {
    const uid = await device.store.settings.get('activeUid');
    if (uid === undefined) return undefined;
    const store = device.accountStore(uid);
    const [summary, conflicts] = await Promise.all([readSyncSummary(store), listConflicts(store)]);
    return { ...summary, conflicts: conflicts.length, uid };
  },
  load: (standing) => standing,
});

/** It never throws: the shell must outlast a failing store, or it would take the draft with it. */
export function useSyncStanding(uid: string | undefined): SyncStanding | undefined {
  const state = useObservable(activeStanding);
  return state.status === 'ready' && state.value?.uid === uid ? state.value : undefined;
}
