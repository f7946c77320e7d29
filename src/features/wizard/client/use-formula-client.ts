import { useEffect, useState } from 'react';
import { findClient, type SavedClient } from '@/device/db/clients';
import { isErased } from '@/device/db/write-records';
import { useAccount } from '@/hooks/account';
import { follow } from '@/hooks/follow';

export interface ClientState {
  /** `missing` is a client whom this device does not hold. It never means "no cautions". */
  status: 'none' | 'loading' | 'found' | 'missing' | 'erased';
  client?: SavedClient;
}

/** A formula's client, kept current, since a colleague may add a caution at any moment. */
export function useFormulaClient(uuid: string | null): ClientState {
  const { store } = useAccount();
  const [last, setLast] = useState<ClientState & { uuid: string }>();

  useEffect(() => {
    if (uuid === null) return undefined;
    const read = async (): Promise<ClientState> => {
      if (await isErased(store, uuid)) return { status: 'erased' };
      const client = await findClient(store, uuid);
      return { status: client ? 'found' : 'missing', client };
    };
    return follow(
      read,
      (state) => setLast({ ...state, uuid }),
      () => setLast((known) => (known?.uuid === uuid ? known : { status: 'missing', uuid })),
    );
  }, [store, uuid]);

  if (uuid === null) return { status: 'none' };
  return last?.uuid === uuid ? last : { status: 'loading' };
}
