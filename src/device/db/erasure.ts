import { clientType } from '@/core/records/client';
import { isVersioned } from '@/core/records/merging';
import type { AccountStore } from './account-store';
import { tidyAttachments } from './attachments';
import { dropFromMirror, putInMirror, tombstoneOf } from './mirror';
import { enqueue, listEntries, namedBy, withdraw } from './outbox';
import { findRecord, readCardGroups } from './read-records';
import type { Draft, ErasureRow, MirrorRow, RecordEntry, Without } from './rows';
import { listStoredNaming } from './stored-records';
import { clearFirstTables } from './upgrades';
import { deleteRecord } from './write-records';

/** The clients whose data an entry holds. */
export function clientsIn(store: AccountStore, entry: Without<RecordEntry, 'seq'>): string[] {
  return entry.type === clientType.type ? [entry.uuid] : namedBy(store, entry, clientType);
}

async function purgeRow(store: AccountStore, row: MirrorRow): Promise<void> {
  // An unconfirmed version may have hidden a later one, so the feed must still settle the row.
  if (isVersioned(store.typeOf(row)) && !row.confirmed)
    await putInMirror(store, [tombstoneOf(row)]);
  else await dropFromMirror(store, [row]);
}

/** Removes all that names a client, parked entries included. Call it inside a transaction. */
export async function purgeTraces(store: AccountStore, clientUuid: string): Promise<void> {
  const rows = await store.records.where({ refs: clientUuid }).toArray();
  const entries = (await listEntries(store)).filter((entry) =>
    clientsIn(store, entry).includes(clientUuid),
  );
  await dropFromMirror(store, [{ type: clientType.type, uuid: clientUuid }]);
  for (const row of rows) await purgeRow(store, row);
  // A draft may date from before a colleague gave its formula to the client.
  const isOfClient = ({ uuid, content }: Draft): boolean =>
    content.clientUuid === clientUuid ||
    (content.clientUuid === null && rows.some((row) => row.uuid === uuid));
  await store.drafts.filter(isOfClient).delete();
  for (const entry of entries) await withdraw(store, entry);

  const gone = new Set<string | null>([...rows, ...entries].map(({ uuid }) => uuid));
  await store.notices.filter(({ uuid, copyUuid }) => gone.has(copyUuid ?? uuid)).delete();
  await clearFirstTables(store);
  await tidyAttachments(store);
}

async function purgeCard(store: AccountStore, erasure: ErasureRow): Promise<void> {
  await store.erasures.put(erasure);
  await purgeTraces(store, erasure.uuid);
}

async function eraseCard(store: AccountStore, uuid: string, now: string): Promise<void> {
  const shown = await Promise.all(
    store.types.map(async (type) => ({
      type,
      records: await listStoredNaming(store, type, [uuid]),
    })),
  );
  await purgeCard(store, { uuid, confirmed: 1 });
  await enqueue(store, { type: clientType.type, action: 'delete', uuid, queuedAt: now });

  // The server does not know that these were given to the client, so its erasure would miss them.
  for (const { type, records } of shown) {
    for (const record of records.filter(({ state }) => state === 'waiting')) {
      const seen = await findRecord(store, type, record.uuid);
      if (seen) await deleteRecord(store, type, { seen, now });
    }
  }
}

/**
 * Leaves only the uuids of cards that the server has erased. The server may not know of a merge, so
 * this device erases their clients' other cards. Call it inside a transaction.
 */
export async function purgeClients(
  store: AccountStore,
  erasures: ErasureRow[],
  now: string,
): Promise<void> {
  if (erasures.length === 0) return;
  const cardsOf = await readCardGroups(store);
  const otherCards = new Set(erasures.flatMap(({ uuid }) => cardsOf(uuid)));
  for (const erasure of erasures) {
    otherCards.delete(erasure.uuid);
    await purgeCard(store, erasure);
  }
  for (const uuid of otherCards) await eraseCard(store, uuid, now);
}

/** Erases a client's cards with all that names them: here at once, and everywhere as devices sync. */
export function eraseClient(store: AccountStore, uuid: string, now: string): Promise<void> {
  return store.write(async () => {
    for (const card of (await readCardGroups(store))(uuid)) await eraseCard(store, card, now);
  });
}
