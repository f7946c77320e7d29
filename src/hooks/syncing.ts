import { observable } from '@/core/observable';
import type { SyncProblem } from '@/device/db/rows';
import { problemOf } from '@/device/sync/problem';
import { createScheduler } from '@/device/sync/scheduler';
import { device } from './device';
import { refreshInWorker } from './worker';

/** The first screen needs none of it. */
const loadEngine = () => import('./sync-engine');

interface LatestProblems {
  /** Of each account's records, by its uid. */
  accounts: Record<string, SyncProblem | undefined>;
  /** Of a run that got to no account. */
  device?: SyncProblem;
  reference?: SyncProblem;
  /** How often in a row the reference data failed while the records got through. */
  referenceMisses?: number;
}

/** Why the latest runs failed. */
export const latestProblems = observable<LatestProblems>({ accounts: {} });

const note = (change: Partial<LatestProblems>): void =>
  latestProblems.set({ ...latestProblems.get(), ...change });

export const noteProblem = (uid: string, problem: SyncProblem | undefined): void =>
  note({ accounts: { ...latestProblems.get().accounts, [uid]: problem } });

/** Sends pictures. It is apart, so that no save waits for them. */
const uploadsSync = createScheduler(async () => (await loadEngine()).uploadForAll(device));

/** Sends the outbox and pulls changes. */
export const recordsSync = createScheduler(async () => {
  let hasReported = false;
  try {
    const { syncRecords } = await loadEngine();
    await syncRecords(device, (uid, problem) => {
      hasReported = true;
      noteProblem(uid, problem);
    });
    note({ device: undefined });
  } catch (error) {
    note({ device: hasReported ? undefined : problemOf(error) });
    throw error;
  } finally {
    void uploadsSync.request();
  }
});

async function refreshReference(): Promise<SyncProblem | undefined> {
  const refreshHere = async (): Promise<void> => (await loadEngine()).refreshReferenceData(device);
  const answer = await (refreshInWorker() ?? refreshHere().then(() => true, problemOf));
  if (answer === true) return undefined;
  return answer === false ? 'noNetwork' : answer;
}

/** Apart, so that no caution waits for a picture. */
const photosSync = createScheduler(async () => (await loadEngine()).refreshProductPhotos(device));

/** Refreshes texts, the profile and the catalogue. It is apart, so that no save waits for them. */
export const referenceSync = createScheduler(async () => {
  const problem = await refreshReference();
  // The refresh is for all accounts, and only an account's own sync can tell whose login it was.
  const reference = problem === 'signInNeeded' ? undefined : problem;
  const { referenceMisses = 0 } = latestProblems.get();
  const failedAlone = reference && recordsSync.get().failures === 0;
  note({ reference, referenceMisses: failedAlone ? referenceMisses + 1 : 0 });
  if (problem) throw new Error(`The reference data was not refreshed: ${problem}`);
  void photosSync.request();
});

/** Resolves once both have ended, well or not. */
export async function syncNow(): Promise<void> {
  await Promise.all([recordsSync.request(), referenceSync.request()]);
}
