import { logIn, logOut } from '@/core/contract/authorization';
import type { BodyInput } from '@/core/contract/endpoint';
import type { AccountStore } from '@/device/db/account-store';
import { forgetAtLogout } from '@/device/db/forget';
import type { Login } from '@/device/db/rows';
import type { Device } from './device';
import { readClaims } from './login';

/** Puts an account on screen, in its own language. */
export function activate(device: Device, { claims }: Login): Promise<void> {
  const { store } = device;
  return store.write(async () => {
    const lock = (await store.accounts.get(claims.uid))?.lock;
    await store.accounts.put({ uid: claims.uid, email: claims.sub, lock });
    await store.settings.set('lastUsedAt', device.now().getTime());
    await store.settings.set('activeUid', claims.uid);
    await store.settings.set('locale', claims.preferredLanguage);
    await store.settings.remove('showsRawKeys', 'isLocked');
  });
}

/** Not awaited, and it may fail: without its tokens the login runs out by itself. */
function endOnServer(device: Device, { refreshToken }: Login): void {
  device.publicApi.call(logOut, { body: { refreshToken } }).catch(() => undefined);
}

export async function signIn(device: Device, body: BodyInput<typeof logIn>): Promise<AccountStore> {
  const access = await device.publicApi.call(logIn, { body });
  const claims = readClaims(access.token);
  const login = { ...access, claims, receivedAt: device.now().getTime(), ended: false };
  const store = device.accountStore(claims.uid);
  const replaced = await store.write(async () => {
    const stored = await store.state.get('login');
    await store.state.set('login', login);
    return stored;
  });
  // The server would list this device twice, and marking the older login as lost would do nothing.
  if (replaced && !replaced.ended) endOnServer(device, replaced);
  await activate(device, login);
  return store;
}

/** Wipes the tokens and all that the server holds too. Drafts and the outbox wait for their owner. */
export async function signOut(
  device: Device,
  store: AccountStore,
  { keepsPin = false } = {},
): Promise<void> {
  const login = await store.write(async () => {
    const wiped = await store.state.get('login');
    await forgetAtLogout(store);
    return wiped;
  });
  await device.store.write(async () => {
    const { settings, accounts } = device.store;
    const stays = keepsPin && (await accounts.get(store.uid))?.lock;
    if (!stays) await accounts.delete(store.uid);
    if ((await settings.get('activeUid')) !== store.uid) return;
    await settings.remove('activeUid', 'showsRawKeys', 'isLocked', 'handOver');
  });
  if (login) endOnServer(device, login);
}

/** For a lost device. Colleagues who are signed in on it hold the same records, so they go too. */
export async function signOutSalon(device: Device, lost: AccountStore): Promise<void> {
  const salon = await lost.state.get('salon');
  for (const { uid } of await device.store.accounts.toArray()) {
    const store = device.accountStore(uid);
    if (uid !== lost.uid && (await store.state.get('salon')) === salon)
      await signOut(device, store);
  }
  // Last, so that a device that is switched off halfway is told again.
  await signOut(device, lost);
}

/** The stores of the accounts whose logins the server still accepts, as far as we know. */
export async function signedInStores(device: Device): Promise<AccountStore[]> {
  const stores: AccountStore[] = [];
  for (const { uid } of await device.store.accounts.toArray()) {
    const store = device.accountStore(uid);
    const login = await store.state.get('login');
    if (login && !login.ended && !login.claims.mustResetPassword) stores.push(store);
  }
  return stores;
}
