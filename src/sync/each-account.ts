import { isRefusal } from '@/api/errors';
import { signedInStores } from '@/session/accounts';
import type { Device } from '@/session/device';
import type { AccountStore } from '@/store/account-store';

/**
 * Runs `work` for all signed-in accounts, and then rejects if it failed for any. A login that the
 * server has ended is no failure: trying again cannot help it, only its owner can.
 */
export async function forEachAccount(
  device: Device,
  work: (store: AccountStore) => Promise<void>,
): Promise<void> {
  const results = await Promise.allSettled((await signedInStores(device)).map(work));
  for (const result of results) {
    if (result.status === 'rejected' && !isRefusal(result.reason, 'UNAUTHENTICATED')) {
      throw result.reason;
    }
  }
}
