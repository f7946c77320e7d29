import { refreshToken } from '@/device/session/tokens';
import { refreshAccountData } from '@/device/sync/reference-data';
import type { Account } from './account';
import { device } from './device';

/** Fetches the profile and the token's claims again, after the account was changed. */
export async function refreshAccount({ store }: Account): Promise<void> {
  await refreshToken(device, store);
  await refreshAccountData(device, store);
}
