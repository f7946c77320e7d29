import { IDBFactory, IDBKeyRange } from 'fake-indexeddb';
import { signIn } from '@/device/session/accounts';
import { createDevice, type DeviceOptions } from '@/device/session/device';
import { PASSWORD } from './server';

/** The app's own stores and session, on storage of their own, signed in to a test server. */
export async function signedInTablet(email: string, options: DeviceOptions) {
  const storage = { indexedDB: new IDBFactory(), IDBKeyRange };
  const device = createDevice({ storage, ...options });
  const store = await signIn(device, { username: email, password: PASSWORD });
  return { device, store };
}
