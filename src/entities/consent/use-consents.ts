import { consentsOf, type ClientConsents } from '@/device/db/consents';
import { useAccount } from '@/hooks/account';
import { useLiveQuery } from '@/hooks/live';

/** Undefined while loading, and without a uuid. */
export function useConsents(uuid: string | undefined): ClientConsents | undefined {
  const { store } = useAccount();
  const found = useLiveQuery(
    async () => ({
      uuid,
      consents: uuid === undefined ? undefined : await consentsOf(store, uuid),
    }),
    [store, uuid],
  );
  // A live query keeps its last answer while it runs, and that is another client's consent.
  return found?.uuid === uuid ? found?.consents : undefined;
}
