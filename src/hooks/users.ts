import type { KnownAccount } from '@/device/db/device-store';
import { activate } from '@/device/session/accounts';
import { statusOf } from '@/device/session/login';
import { activeAccount } from './account';
import { device, screenLock } from './device';
import { live, useObservable } from './live';

export interface DeviceUser extends KnownAccount {
  /** Empty until the user's profile has been fetched, or if it has no name. */
  name: string;
  /** The login has ended or expired, so a PIN cannot unlock the account. */
  needsPassword: boolean;
  /** The server has not ended the login, but has been out of reach for too long. */
  isOutOfContact: boolean;
  /** An administrator has deleted the account, so no password opens it either. */
  isDeleted: boolean;
}

async function describe(account: KnownAccount): Promise<DeviceUser> {
  const { state } = device.accountStore(account.uid);
  const [login, profile] = await Promise.all([state.get('login'), state.get('profile')]);
  const status = login ? statusOf(login, device.now()) : 'ended';
  const name = profile ? `${profile.name} ${profile.surname}`.trim() : '';
  const needsPassword = status === 'ended' || status === 'outOfContact';
  return {
    ...account,
    name,
    needsPassword,
    isOutOfContact: status === 'outOfContact',
    isDeleted: login?.isDeleted ?? false,
  };
}

const deviceUsers = live({
  watch: async () => Promise.all((await device.store.accounts.toArray()).map(describe)),
  load: (users) => users,
});

/** The accounts that are signed in on this device. Undefined until they have been read. */
export function useDeviceUsers(): DeviceUser[] | undefined {
  const state = useObservable(deviceUsers);
  return state.status === 'ready' ? state.value : undefined;
}

/** Puts a signed-in account on screen, with no network. Its PIN must have been checked. */
export async function switchTo(uid: string): Promise<void> {
  const login = await device.accountStore(uid).state.get('login');
  if (uid === (await device.store.settings.get('activeUid'))) await screenLock.unlock(uid);
  else if (login) await activate(device, login);
  await activeAccount.refresh();
}
