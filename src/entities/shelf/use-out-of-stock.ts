import { useMemo } from 'react';
import { readShelf } from '@/device/db/shelf';
import { useAccount } from '@/hooks/account';
import { useLiveQuery } from '@/hooks/live';

/** The set keeps its identity until its members change, so a sync redraws nothing. */
export function useOutOfStockIds(): ReadonlySet<number> {
  const { store } = useAccount();
  const listed = useLiveQuery(async () => {
    const notes = [...(await readShelf(store)).values()];
    return notes.flatMap((note) => (note.isOutOfStock ? note.productId : [])).join();
  }, [store]);
  return useMemo(() => new Set(listed ? listed.split(',').map(Number) : []), [listed]);
}
