import type { AccountStore } from '@/device/db/account-store';
import type { Device } from '@/device/session/device';
import { createAccountApi } from '@/device/session/tokens';
import { forEachAccount } from './each-account';
import { pull } from './pull';
import { hasSendable, push } from './push';

/** Sends what waits, then fetches what changed. Rejects if either cannot finish. */
export function syncAccount(device: Device, store: AccountStore): Promise<void> {
  const now = (): string => device.now().toISOString();
  const context = { store, api: createAccountApi(device, store), now };
  return device.exclusively(`mixtura-sync-${store.uid}`, async () => {
    do {
      await push(context);
      await pull(context);
    } while ((await store.state.get('login')) && (await hasSendable(store)));
    await store.write(async () => {
      if (await store.state.get('login')) await store.state.set('lastSyncAt', now());
    });
  });
}

/** Syncs every account that is signed in, so that a colleague's work does not wait for her. */
export function syncRecords(device: Device): Promise<void> {
  return forEachAccount(device, (store) => syncAccount(device, store));
}
