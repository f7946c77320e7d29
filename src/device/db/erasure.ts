import type { AccountStore } from './account-store';
import { enqueueRecord, isRecordEntry, withdraw } from './outbox';
import type { ErasureRow, UnqueuedEntry } from './rows';

export async function isErased(store: AccountStore, clientUuid: string | null): Promise<boolean> {
  return clientUuid !== null && (await store.erasures.get(clientUuid)) !== undefined;
}

/** The client whose data an entry holds. */
export function clientUuidOf(entry: UnqueuedEntry): string | null {
  if (entry.type === 'client') return entry.uuid;
  return entry.type !== 'pdfEvent' && entry.action === 'save' ? entry.payload.clientUuid : null;
}

async function purgeEntries(store: AccountStore, clientUuid: string): Promise<void> {
  const keys = await store.outbox
    .filter((entry) => clientUuidOf(entry) === clientUuid)
    .primaryKeys();
  for (const seq of keys) {
    // Read afresh, since withdrawing an entry gives the next one another base.
    const entry = await store.outbox.get(seq);
    if (entry && isRecordEntry(entry)) await withdraw(store, entry);
  }
}

async function purgeFormulas(store: AccountStore, clientUuid: string): Promise<void> {
  const rows = await store.formulas.where({ 'formula.clientUuid': clientUuid }).toArray();
  for (const { uuid, confirmed } of rows) {
    // An unconfirmed row may have hidden a later version from us, so the feed must still settle it.
    if (confirmed) await store.formulas.delete(uuid);
    else await store.formulas.put({ uuid, formula: null, confirmed });
  }
}

/** Leaves nothing of a client on this device but her uuid. Call it inside a transaction. */
export async function purgeClient(store: AccountStore, erasure: ErasureRow): Promise<void> {
  const { uuid } = erasure;
  await store.erasures.put(erasure);
  await store.clients.delete(uuid);
  await store.batches.where({ 'batch.clientUuid': uuid }).delete();
  await store.drafts.filter(({ content }) => content.clientUuid === uuid).delete();
  await purgeFormulas(store, uuid);
  await purgeEntries(store, uuid);
}

/** Erases her with her formulas and batches: here at once, and everywhere as devices sync. */
export function eraseClient(store: AccountStore, uuid: string, now: string): Promise<void> {
  return store.write(async () => {
    await purgeClient(store, { uuid, confirmed: 1 });
    await enqueueRecord(store, { type: 'client', action: 'delete', uuid, queuedAt: now });
  });
}
