import type { ReactNode } from 'react';
import { useAccount } from '@/hooks/account';
import { useLiveQuery } from '@/hooks/live';
import { lazyPart } from '@/ui/lazy-part';

const CallLists = lazyPart(async () => (await import('./call-lists')).CallLists);

/** While no recall is open, it reads one small value and loads nothing. */
export function Recalls(): ReactNode {
  const { store } = useAccount();
  const open = useLiveQuery(() => store.state.get('openRecalls'), [store]);
  return open?.length ? <CallLists recalls={open} /> : null;
}
