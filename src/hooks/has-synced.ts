import { useAccount } from './account';
import { useLiveQuery } from './live';

/** Whether this device has ever fetched the account's records. Undefined while it loads. */
export function useHasSynced(): boolean | undefined {
  const { store } = useAccount();
  return useLiveQuery(async () => Boolean(await store.state.get('lastSyncAt')), [store]);
}
