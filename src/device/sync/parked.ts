import { findErasedClients, MAX_CLIENTS_ASKED } from '@/core/contract/clients';
import { addsTo, contradictions, isVersioned } from '@/core/records/merging';
import type { AccountStore } from '@/device/db/account-store';
import { clientsIn, purgeTraces } from '@/device/db/erasure';
import { keyOf } from '@/device/db/mirror';
import { listEntries, withdraw } from '@/device/db/outbox';
import type { RecordEntry } from '@/device/db/rows';
import type { SyncContext } from './context';

/** Another tablet may have delivered the same entry, which leaves nothing for a user to act on. */
async function isOnServer(store: AccountStore, entry: RecordEntry): Promise<boolean> {
  const type = store.typeOf(entry);
  if (entry.action !== 'save' || isVersioned(type)) return false;
  const held = (await store.records.get(keyOf(entry)))?.record;
  if (!held || addsTo(type, held, entry.payload)) return false;
  return contradictions(type, held, entry.payload).length === 0;
}

/** A leaver no longer reads the salon's feed, so the device asks about the clients that it holds. */
async function findErased({ store, api }: SyncContext, parked: RecordEntry[]): Promise<string[]> {
  const uuids = [...new Set(parked.flatMap((entry) => clientsIn(store, entry)))];
  const erased: string[] = [];
  while (uuids.length > 0) {
    const body = { uuids: uuids.splice(0, MAX_CLIENTS_ASKED) };
    erased.push(...(await api.call(findErasedClients, { body })).erased);
  }
  return erased;
}

/** Drops the parked entries that no longer need their author: the erased, and the redundant. */
export async function reviewParked(context: SyncContext): Promise<void> {
  const { store } = context;
  const parked = (await listEntries(store)).filter(({ refusal }) => refusal);
  if (parked.length === 0) return;
  const erased = await findErased(context, parked);
  await store.write(async () => {
    for (const uuid of erased) await purgeTraces(store, uuid);
    for (const entry of parked) {
      if (await isOnServer(store, entry)) await withdraw(store, entry);
    }
  });
}
