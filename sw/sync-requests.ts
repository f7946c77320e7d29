import { createDevice } from '@/device/session/device';
import { problemOf } from '@/device/sync/problem';
import { syncRecords } from '@/device/sync/records';
import { refreshReferenceData } from '@/device/sync/reference-data';
import { uploadForAll } from '@/device/sync/uploads';
import {
  OUTBOX_SYNC_TAG,
  REFRESH_REFERENCE_DATA,
  SKIP_WAITING,
  type RefreshAnswer,
} from '@/device/sync/worker-messages';

declare const self: ServiceWorkerGlobalScope;

declare global {
  interface ServiceWorkerGlobalScopeEventMap {
    sync: ExtendableEvent & { tag: string };
  }
}

/** Does what pages ask for, and sends the outbox where the browser has Background Sync. */
export function listenForSyncRequests(): void {
  const device = createDevice({
    origin: self.location.origin,
    locks: self.navigator.locks,
    readXsrfToken: async () =>
      'cookieStore' in self ? (await self.cookieStore.get('XSRF-TOKEN'))?.value : undefined,
  });

  self.addEventListener('message', (event) => {
    const { type } = event.data as { type?: string };
    if (type === SKIP_WAITING) event.waitUntil(self.skipWaiting());
    if (type === REFRESH_REFERENCE_DATA) {
      const answer = (outcome: RefreshAnswer): void => event.ports[0]?.postMessage(outcome);
      event.waitUntil(
        refreshReferenceData(device)
          .then(() => true, problemOf)
          .then(answer),
      );
    }
  });

  self.addEventListener('sync', (event) => {
    // A rejection makes the browser try again later.
    if (event.tag !== OUTBOX_SYNC_TAG) return;
    event.waitUntil(syncRecords(device).finally(() => uploadForAll(device)));
  });
}
