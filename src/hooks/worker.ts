import { observable } from '@/core/observable';
import {
  OUTBOX_SYNC_TAG,
  REFRESH_REFERENCE_DATA,
  SKIP_WAITING,
  type RefreshAnswer,
} from '@/device/sync/worker-messages';

/** Longer than the worker's own deadlines: it only covers a worker that the browser has stopped. */
const ANSWER_DEADLINE_MS = 240_000;

/** Absent over plain HTTP. */
const workers = 'serviceWorker' in navigator ? navigator.serviceWorker : undefined;

/** Whether the app's files are cached, so that it starts without a network. */
export const isAppCached = observable(Boolean(workers?.controller));

/** While a new release waits: the function that switches to it, and reloads. */
export const pendingUpdate = observable<(() => void) | undefined>(undefined);

/** Not through workbox-window, which stops listening after one download, even if that was cut off. */
function watchForUpdates(registration: ServiceWorkerRegistration): void {
  function offer(): void {
    const { waiting, active } = registration;
    if (!waiting || !active) return;
    pendingUpdate.set(() => {
      // Another tab may have accepted the update already.
      if (waiting.state !== 'installed') return location.reload();
      workers?.addEventListener('controllerchange', () => location.reload());
      waiting.postMessage({ type: SKIP_WAITING });
    });
  }
  const follow = (): void => registration.installing?.addEventListener('statechange', offer);
  registration.addEventListener('updatefound', follow);
  follow();
  offer();
}

export async function registerWorker(): Promise<void> {
  if (!workers || import.meta.env.DEV) return;
  workers.addEventListener('controllerchange', () => isAppCached.set(true));
  watchForUpdates(await workers.register('/service-worker.js'));
}

/**
 * An installed app can stay open for weeks, and browsers look for a release only on a load.
 * Resolves with whether one is on its way.
 */
export async function lookForUpdate(): Promise<boolean> {
  const registration = await workers?.getRegistration();
  await registration?.update();
  return Boolean(registration?.installing ?? registration?.waiting);
}

/** Has the worker refresh the reference data. Undefined where there is none. */
export function refreshInWorker(): Promise<RefreshAnswer> | undefined {
  const worker = workers?.controller;
  if (!worker) return undefined;
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    const timer = setTimeout(() => resolve(false), ANSWER_DEADLINE_MS);
    port1.onmessage = ({ data }: MessageEvent<RefreshAnswer>) => {
      clearTimeout(timer);
      resolve(data);
    };
    worker.postMessage({ type: REFRESH_REFERENCE_DATA }, [port2]);
  });
}

type SyncRegistration = ServiceWorkerRegistration & {
  sync?: { register: (tag: string) => Promise<void> };
};

/** Where the browser can, it sends the outbox later even if the app is closed by then. */
export async function requestBackgroundSync(): Promise<void> {
  const registration: SyncRegistration | undefined = await workers?.getRegistration();
  await registration?.sync?.register(OUTBOX_SYNC_TAG);
}
