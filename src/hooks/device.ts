import type { Api } from '@/device/api/client';
import { createDevice } from '@/device/session/device';
import { createScreenLock } from '@/device/session/screen-lock';

function readXsrfToken(): Promise<string | undefined> {
  return Promise.resolve(/(?:^|; )XSRF-TOKEN=([^;]*)/.exec(document.cookie)?.[1]);
}

/** This page's stores, network and clock. */
export const device = createDevice({
  origin: location.origin,
  locks: navigator.locks,
  readXsrfToken,
});

// It then opens while the rest of the app's code is still being run. A failure shows at the first read.
device.store.open().catch(() => undefined);

/** iOS drops the connections of an app in the background, and only a write would reopen one. */
export async function reviveStores(): Promise<void> {
  await device.store.revive();
  const accounts = await device.store.accounts.toArray();
  await Promise.all(accounts.map(({ uid }) => device.accountStore(uid).revive()));
}

export const screenLock = createScreenLock(device);

/** For the endpoints that need no login. */
export const publicApi: Api = device.publicApi;

export const now = (): string => device.now().toISOString();
