import type { logIn } from '@/core/contract/authorization';
import type { BodyInput } from '@/core/contract/endpoint';
import * as accounts from '@/device/session/accounts';
import { activeAccount, type Account } from './account';
import { device } from './device';
import { askForPersistence } from './persistence';
import { noteProblem, syncNow } from './syncing';

/** Resolves once the account is on screen. Rejects with the server's refusal, or no network. */
export async function signIn(credentials: BodyInput<typeof logIn>): Promise<void> {
  const { uid } = await accounts.signIn(device, credentials);
  noteProblem(uid, undefined);
  await activeAccount.refresh();
  void syncNow();
  void askForPersistence();
}

/** Unsent work stays on the device for its owner. */
export async function signOut(
  { store }: Pick<Account, 'store'>,
  options?: { keepsPin: boolean },
): Promise<void> {
  await accounts.signOut(device, store, options);
  await activeAccount.refresh();
}

/** Leaves nothing of an account on this device, not even its unsent work. */
export async function removeAccount({ store }: Pick<Account, 'store'>): Promise<void> {
  await store.write(() => Promise.all(store.tables.map((table) => table.clear())));
  await signOut({ store });
}
