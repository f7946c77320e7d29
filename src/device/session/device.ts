import type { Registry } from '@/core/records/registry';
import { createApi, type Api } from '@/device/api/client';
import { createTransport, type Send, type TransportOptions } from '@/device/api/transport';
import { AccountStore } from '@/device/db/account-store';
import type { StorageOptions } from '@/device/db/database';
import { DeviceStore } from '@/device/db/device-store';

/** Everything outside the code that a page or the worker depends on. Tests pass their own. */
export interface Device {
  store: DeviceStore;
  accountStore: (uid: string) => AccountStore;
  /** Sends without a token. */
  send: Send;
  publicApi: Api;
  now: () => Date;
  /** Runs `work` while no other tab, nor the worker, runs any under the same name. */
  exclusively: <Result>(name: string, work: () => Promise<Result>) => Promise<Result>;
}

export interface DeviceOptions extends TransportOptions {
  storage?: StorageOptions;
  recordTypes?: Registry;
  now?: () => Date;
  /** Absent over plain HTTP. Syncing is correct without them, and they spare it double work. */
  locks?: LockManager;
}

export function createDevice(options: DeviceOptions): Device {
  const { storage = {}, now = () => new Date(), locks, recordTypes } = options;
  const send = createTransport(options);
  const accountStores = new Map<string, AccountStore>();
  return {
    store: new DeviceStore(storage),
    accountStore(uid) {
      const store = accountStores.get(uid) ?? new AccountStore(uid, storage, recordTypes);
      accountStores.set(uid, store);
      return store;
    },
    send,
    publicApi: createApi(send),
    now,
    exclusively: async (name, work) => (locks ? await locks.request(name, work) : work()),
  };
}
