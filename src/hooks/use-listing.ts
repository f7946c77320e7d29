import type { AccountStore } from '@/device/db/account-store';
import { useAccount } from './account';
import { useLiveQuery } from './live';

/** More than any list shows when it opens. */
const FIRST_ROWS = 30;

/**
 * A long list in two steps: its first rows through an index, and once they are drawn all of them,
 * for searching and counting. A list can put the second step off with `mayReadAll`.
 */
export function useListing<Listing extends { isWhole: boolean }>(
  read: (store: AccountStore, limit?: number) => Promise<Listing>,
  mayReadAll = true,
): Listing | undefined {
  const { store } = useAccount();
  const first = useLiveQuery(() => read(store, FIRST_ROWS), [store, read]);
  const wantsAll = mayReadAll && first?.isWhole === false;
  const all = useLiveQuery(
    async () => (wantsAll ? await read(store) : undefined),
    [store, read, wantsAll],
  );
  return (wantsAll ? all : undefined) ?? first;
}
