import { createContext, use } from 'react';
import type { User } from '@/core/contract/user';
import { parseAuthorities, type Role } from '@/core/domain/roles';
import type { Api } from '@/device/api/client';
import type { AccountStore } from '@/device/db/account-store';
import type { HandOver } from '@/device/db/device-store';
import type { Login } from '@/device/db/rows';
import { statusOf, type LoginStatus } from '@/device/session/login';
import { createAccountApi } from '@/device/session/tokens';
import { device, screenLock } from './device';
import { live, useLive, useLiveQuery } from './live';

export interface Account {
  uid: string;
  email: string;
  roles: Role[];
  status: LoginStatus;
  /** No record may show until this user, or another, has unlocked the screen. */
  isLocked: boolean;
  /** While it is set, the device shows nothing but this client's form. */
  handOver: HandOver | undefined;
  store: AccountStore;
  api: Api;
}

export async function readActiveLogin(): Promise<Login | undefined> {
  const uid = await device.store.settings.get('activeUid');
  return uid === undefined ? undefined : device.accountStore(uid).state.get('login');
}

/** The account on screen, whatever the state of its login. Null for a visitor. */
export const activeAccount = live({
  async watch() {
    const login = await readActiveLogin();
    if (!login) return null;
    const { uid, sub: email, authorities } = login.claims;
    const status = statusOf(login, device.now());
    const isLocked = await screenLock.isLocked(uid);
    const handOver = await device.store.settings.get('handOver');
    return { uid, email, roles: parseAuthorities(authorities), status, isLocked, handOver };
  },
  load(facts): Account | null {
    if (!facts) return null;
    const store = device.accountStore(facts.uid);
    return { ...facts, store, api: createAccountApi(device, store) };
  },
});

/** For screens that visitors see too. */
export function useActiveAccount(): Account | null {
  return useLive(activeAccount) ?? null;
}

/** For what stands around the screens, and so is not hidden with them. */
export function useUnlockedAccount(): Account | null {
  const account = useActiveAccount();
  return account?.isLocked ? null : account;
}

export const AccountContext = createContext<Account | undefined>(undefined);

/** For screens behind the login. */
export function useAccount(): Account {
  const account = use(AccountContext);
  if (!account) throw new Error('useAccount needs a route behind the login');
  return account;
}

/** The account's details as last fetched. Undefined until the first fetch. */
export function useProfile(): User | undefined {
  const { store } = useAccount();
  return useLiveQuery(() => store.state.get('profile'), [store]);
}
