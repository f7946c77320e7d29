import { useState } from 'react';
import { getUser, type User } from '@/core/contract/user';
import { isRefusal } from '@/device/api/errors';
import { useAccount } from '@/hooks/account';
import { refreshAccount } from '@/hooks/refresh-account';

type Save = (send: (version: number) => Promise<User>) => Promise<void>;

/**
 * Saves against the version that the form opened with. Once the user knows that it is stale,
 * the next save is a decision to overwrite, and goes against the latest.
 */
export function useProfileSave(opened: number, versionOf: (user: User) => number): Save {
  const account = useAccount();
  const [version, setVersion] = useState(opened);

  async function show(user: User): Promise<void> {
    const { store } = account;
    await store.write(() => store.state.set('profile', user));
    // The token's claims follow by themselves with its next refresh, should this one fail.
    refreshAccount(account).catch(() => undefined);
  }

  return async (send) => {
    try {
      await show(await send(version));
    } catch (error) {
      if (isRefusal(error, 'STALE')) {
        const latest = await account.api.call(getUser);
        setVersion(versionOf(latest));
        await show(latest);
      }
      throw error;
    }
  };
}
