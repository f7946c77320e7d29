import { useLocation } from '@tanstack/react-router';
import { useEffect, useState } from 'react';
import { useActiveAccount } from './account';

/** In memory alone: a search may name a client, and erasure cannot reach the browser's history. */
const remembered = new Map<string, string>();

/** A list's state, which Back brings back for the same account. Without a name it is not kept. */
export function useListState(
  name: string | undefined,
  initial = '',
): [string, (value: string) => void] {
  const uid = useActiveAccount()?.uid;
  const visit = useLocation({ select: ({ state }) => state.key });
  const slot = name && `${uid} ${visit} ${name}`;
  const [value, setValue] = useState(() => (slot ? remembered.get(slot) : undefined) ?? initial);
  useEffect(() => {
    if (slot) remembered.set(slot, value);
  }, [slot, value]);
  return [value, setValue];
}
