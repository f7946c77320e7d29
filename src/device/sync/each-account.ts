import { isRefusal } from '@/device/api/errors';
import type { AccountStore } from '@/device/db/account-store';
import { signedInStores } from '@/device/session/accounts';
import type { Device } from '@/device/session/device';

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
