import type { AccountStore } from '@/device/db/account-store';
import { isRecordEntry } from '@/device/db/outbox';
import type { SyncProblem } from '@/device/db/rows';
import type { Device } from '@/device/session/device';
import { checkEndedLogins, createAccountApi } from '@/device/session/tokens';
import type { SyncContext } from './context';
import { forEachAccount } from './each-account';
import { readNextRun } from './next-run';
import { reviewParked } from './parked';
import { problemOf, stopsAllEntries } from './problem';
import { pull } from './pull';
import { push, type Failure } from './push';

function countFailure(store: AccountStore, { key, error }: Failure): Promise<void> {
  return store.write(async () => {
    const entry = await store.outbox.get({ key });
    if (!entry || !isRecordEntry(entry)) return;
    const failures = { count: (entry.failures?.count ?? 0) + 1, problem: problemOf(error) };
    await store.outbox.put({ ...entry, failures });
  });
}

/** Resolves with the first entry that failed, once everything else has gone. */
async function pushAndPull(context: SyncContext): Promise<Failure | undefined> {
  const { store } = context;
  const failedKeys = new Set<string>();
  let firstFailure: Failure | undefined;
  do {
    const failure = await push(context, failedKeys);
    // It runs whatever the push met: a colleague's caution must not wait for this device's work.
    await pull(context);
    if (!failure) continue;
    if (stopsAllEntries(failure.error)) return failure;
    // The feed came through, so the entry is at fault and not the network.
    await countFailure(store, failure);
    failedKeys.add(failure.key);
    firstFailure ??= failure;
  } while (await readNextRun(store, failedKeys));
  return firstFailure;
}

export const syncLockOf = ({ uid }: AccountStore): string => `mixtura-sync-${uid}`;

/** Sends what waits, and fetches what changed. Rejects if anything must be tried again. */
export function syncAccount(device: Device, store: AccountStore): Promise<void> {
  const now = (): string => device.now().toISOString();
  const context = { store, api: createAccountApi(device, store), now };
  return device.exclusively(syncLockOf(store), async () => {
    const failure = await pushAndPull(context);
    await store.write(async () => {
      if (await store.state.get('login')) await store.state.set('lastSyncAt', now());
    });
    await reviewParked(context);
    if (failure) throw failure.error;
  });
}

/** Syncs every account that is signed in, so that no work waits for its author to come back. */
export async function syncRecords(
  device: Device,
  report: (uid: string, problem: SyncProblem | undefined) => void = () => undefined,
): Promise<void> {
  await Promise.all([
    checkEndedLogins(device),
    forEachAccount(device, async (store) => {
      try {
        await syncAccount(device, store);
        report(store.uid, undefined);
      } catch (error) {
        report(store.uid, problemOf(error));
        throw error;
      }
    }),
  ]);
}
