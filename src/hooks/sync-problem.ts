import type { AccountStore } from '@/device/db/account-store';
import type { SyncProblem } from '@/device/db/rows';
import { isOutOfRoom } from '@/device/db/storage-full';
import { statusOf } from '@/device/session/login';
import { device } from './device';
import { useObservable } from './live';
import { useSyncStanding } from './sync-standing';
import { latestProblems, syncNow } from './syncing';

const MISSES_UNTIL_SHOWN = 3;

/** What keeps an account from being up to date, the most pressing first. */
export function useSyncProblems(uid: string | undefined): SyncProblem[] {
  const latest = useObservable(latestProblems);
  const isFull = useObservable(isOutOfRoom) || latest.reference === 'storageFull';
  const needsUpdate = useSyncStanding(uid)?.needsUpdate;
  if (uid === undefined) return [];
  // Records sync more often, so they know better whether there is a network. But the catalogue
  // carries the recalls, and must not keep failing unseen.
  const isPassing =
    latest.reference === 'noNetwork' && (latest.referenceMisses ?? 0) < MISSES_UNTIL_SHOWN;
  const problems: (SyncProblem | undefined)[] = [
    isFull ? 'storageFull' : undefined,
    latest.device ?? latest.accounts[uid],
    isPassing ? undefined : latest.reference,
    needsUpdate ? 'updateNeeded' : undefined,
  ];
  return [...new Set(problems)].filter((problem) => problem !== undefined);
}

/** Syncs now, and resolves with why that failed for this account, if it did. */
export async function syncAndDiagnose(store: AccountStore): Promise<SyncProblem | undefined> {
  await syncNow();
  // A run passes over an account whose login has ended, and that is no success.
  const login = await store.state.get('login');
  if (!login || statusOf(login, device.now()) !== 'active') return 'signInNeeded';
  const latest = latestProblems.get();
  return latest.device ?? latest.accounts[store.uid] ?? latest.reference;
}
