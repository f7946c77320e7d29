import { clientType } from '@/core/records/client';
import type { RecordType } from '@/core/records/define-record';
import type { AccountStore } from './account-store';
import { tidyAttachments } from './attachments';
import { enqueue, entriesFor, listEntries, namedBy, withdraw } from './outbox';
import { listRecordsNaming } from './read-records';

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
  const others = await listRecordsNaming(store, endedBy.type, clientUuid);
  for (const record of await listRecordsNaming(store, type, clientUuid)) {
    if (!endedBy.ends(record, others)) continue;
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
