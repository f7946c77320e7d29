import { findClient, type SavedClient } from '@/device/db/clients';
import { useAccount } from '@/hooks/account';
import { useLiveQuery } from '@/hooks/live';

/** Undefined while loading. Null without a uuid, or if the client is not on this device. */
export function useClient(uuid: string | null): SavedClient | null | undefined {
  const { store } = useAccount();
  const found = useLiveQuery(
    async () => ({ uuid, client: uuid === null ? undefined : await findClient(store, uuid) }),
    [store, uuid],
  );
  if (uuid === null) return null;
  // A live query keeps its last answer while it runs, and that is another client's cautions.
  return found?.uuid === uuid ? (found.client ?? null) : undefined;
}
