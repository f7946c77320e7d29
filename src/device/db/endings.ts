import { groupCards } from '@/core/domain/client/card-merge';
import { cardMergeType } from '@/core/records/card-merge';
import { clientType } from '@/core/records/client';
import type { RecordType } from '@/core/records/define-record';
import { hasEnded } from '@/core/records/endings';
import type { AccountStore } from './account-store';
import { tidyAttachments } from './attachments';
import { enqueue, entriesFor, listEntries, namedBy, withdraw } from './outbox';
import { listStored, listStoredNaming } from './stored-records';

/** Deletes a record of a type that merges, with its picture and its saves, parked ones too. */
export function deleteWholly(
  store: AccountStore,
  { type, uuid, now }: { type: string; uuid: string; now: string },
): Promise<void> {
  return store.write(async () => {
    for (const entry of await entriesFor(store, { type, uuid })) await withdraw(store, entry);
    // Even if it seems unsent: a save whose reply was lost has reached the server.
    await enqueue(store, { type, action: 'delete', uuid, queuedAt: now });
    await tidyAttachments(store);
  });
}

/** Applies a type's `endedBy` to a client's records, as the server will. Call it inside a transaction. */
export async function deleteEnded(
  store: AccountStore,
  type: RecordType,
  { clientUuid, now }: { clientUuid: string; now: string },
): Promise<void> {
  const { endedBy } = type;
  if (!endedBy) return;
  const merges = await listStored(store, cardMergeType);
  const cards = groupCards(merges)(clientUuid);
  const others = await listStoredNaming(store, endedBy.type, cards);
  for (const record of await listStoredNaming(store, type, cards)) {
    if (!hasEnded(type, record, { others, merges })) continue;
    await deleteWholly(store, { type: type.type, uuid: record.uuid, now });
  }
}

/** The server cannot end what it never took, such as a parked record. Call it inside a transaction. */
export async function deleteEndedEntries(store: AccountStore, now: string): Promise<void> {
  const entries = await listEntries(store);
  for (const type of store.types.filter(({ endedBy }) => endedBy)) {
    const ofType = entries.filter((entry) => entry.type === type.type);
    for (const clientUuid of new Set(
      ofType.flatMap((entry) => namedBy(store, entry, clientType)),
    )) {
      await deleteEnded(store, type, { clientUuid, now });
    }
  }
}
