import { ACCOUNT_DELETED, DEVICE_LOST, refreshLogin } from '@/core/contract/authorization';
import { createApi, type Api } from '@/device/api/client';
import { faultOfError, isRefusal, RefusalError } from '@/device/api/errors';
import type { Send } from '@/device/api/transport';
import type { AccountStore } from '@/device/db/account-store';
import { forgetAtLogout } from '@/device/db/forget';
import type { Login } from '@/device/db/rows';
import { signOutSalon } from './accounts';
import type { Device } from './device';
import { needsRefresh, readClaims } from './login';

async function requireLogin(store: AccountStore): Promise<Login> {
  const login = await store.state.get('login');
  if (login && !login.ended) return login;
  // What the server would answer, without asking it.
  throw new RefusalError(401, {
    code: 'UNAUTHENTICATED',
    errorDataList: [{ translationKey: 'LOGIN_ENDED' }],
  });
}

/** Writes nothing if the user has signed out, or in again, since `login` was read. */
function replaceLogin(store: AccountStore, login: Login): Promise<void> {
  return store.write(async () => {
    const stored = await store.state.get('login');
    if (stored?.refreshToken !== login.refreshToken) return;
    if (login.isDeleted) await forgetAtLogout(store);
    await store.state.set('login', login);
  });
}

/** Only the server's own refusal of the refresh token ends a login. */
async function renew(device: Device, store: AccountStore, login: Login): Promise<Login> {
  try {
    const body = { refreshToken: login.refreshToken, uid: store.uid };
    const access = await device.publicApi.call(refreshLogin, { body });
    const claims = readClaims(access.token);
    const renewed = { ...login, ...access, claims, receivedAt: device.now().getTime() };
    await replaceLogin(store, renewed);
    return renewed;
  } catch (error) {
    if (isRefusal(error, 'UNAUTHENTICATED')) {
      const { translationKey } = faultOfError(error);
      if (translationKey === DEVICE_LOST) await signOutSalon(device, store);
      const isDeleted = translationKey === ACCOUNT_DELETED;
      await replaceLogin(store, { ...login, ended: true, ...(isDeleted && { isDeleted }) });
    }
    throw error;
  }
}

export async function refreshToken(device: Device, store: AccountStore): Promise<Login> {
  return renew(device, store, await requireLogin(store));
}

/** An account is often disabled first and deleted later, so a device keeps asking what became of it. */
export async function checkEndedLogins(device: Device): Promise<void> {
  for (const { uid } of await device.store.accounts.toArray()) {
    const store = device.accountStore(uid);
    const login = await store.state.get('login');
    // The refusal is expected, and `renew` has acted on it.
    if (login?.ended && !login.isDeleted) await renew(device, store, login).catch(() => undefined);
  }
}

export async function freshLogin(device: Device, store: AccountStore): Promise<Login> {
  const login = await requireLogin(store);
  return needsRefresh(login, device.now()) ? refreshToken(device, store) : login;
}

/** Calls the server as the account that owns `store`, whoever is on screen. */
export function createAccountApi(device: Device, store: AccountStore): Api {
  const send: Send = async (endpoint, exchange) => {
    const sendAs = ({ token }: Login): ReturnType<Send> => {
      const headers = { ...exchange.headers, Authorization: `Bearer ${token}` };
      return device.send(endpoint, { ...exchange, headers });
    };
    const login = await freshLogin(device, store);
    try {
      return await sendAs(login);
    } catch (error) {
      if (!isRefusal(error, 'UNAUTHENTICATED')) throw error;
      return sendAs(await refreshToken(device, store));
    }
  };
  return createApi(send);
}
