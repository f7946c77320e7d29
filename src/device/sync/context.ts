import type { Api } from '@/device/api/client';
import type { AccountStore } from '@/device/db/account-store';

/** What one account's sync works with. */
export interface SyncContext {
  store: AccountStore;
  api: Api;
  now: () => string;
}
