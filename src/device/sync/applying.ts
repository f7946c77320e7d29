import type { Change, ChangePage, RecordType } from '@/core/contract/changes';
import type { AccountStore } from '@/device/db/account-store';

/** A page is applied inside the transaction that also moves the cursor. */
export interface Applying {
  store: AccountStore;
  comparing: boolean;
  now: string;
}

export function changesOf<Type extends RecordType>(page: ChangePage, type: Type): Change<Type>[] {
  return page.changes.filter((change): change is Change<Type> => change.type === type);
}

/** Tells whose records to keep out: the server may not have heard of an erasure yet. */
export async function erasedAmong(
  store: AccountStore,
  clientUuids: (string | null)[],
): Promise<ReadonlySet<string | null>> {
  const named = [...new Set(clientUuids)].filter((uuid) => uuid !== null);
  if (named.length === 0) return new Set();
  return new Set((await store.erasures.bulkGet(named)).flatMap((row) => row?.uuid ?? []));
}
