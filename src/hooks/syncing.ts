import { syncRecords } from '@/device/sync/records';
import { refreshReferenceData } from '@/device/sync/reference-data';
import { createScheduler } from '@/device/sync/scheduler';
import { device } from './device';
import { refreshInWorker } from './worker';

/** Sends the outbox and pulls changes. */
export const recordsSync = createScheduler(() => syncRecords(device));

/** Refreshes texts, the profile and the catalogue. It is apart, so that no save waits for them. */
export const referenceSync = createScheduler(async () => {
  const inWorker = refreshInWorker();
  if (!inWorker) return refreshReferenceData(device);
  if (!(await inWorker)) throw new Error('The worker could not refresh the reference data');
});

/** Resolves with whether both succeeded. */
export async function syncNow(): Promise<boolean> {
  const results = await Promise.all([recordsSync.request(), referenceSync.request()]);
  return results.every(Boolean);
}
