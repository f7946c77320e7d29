import { clientType } from '@/core/records/client';
import type { SyncedRecord } from '@/core/records/define-record';
import type { AccountStore } from './account-store';
import { listUploadEntries, tidyAttachments } from './attachments';
import { deleteWholly } from './endings';
import { readFeedState, startResync } from './feed-state';
import { keyOf } from './mirror';
import { isRecordEntry, isStuck, listUnsent, withdraw } from './outbox';
import type { RecordEntry } from './rows';

/** All that waits for one record. */
export interface UnsentRecord {
  latest: RecordEntry;
  /** When its oldest waiting change was made. */
  since: string;
  changes: number;
  /** The server's copy, if this device holds one. */
  known: SyncedRecord | undefined;
}

export const needsAttention = (entry: RecordEntry): boolean =>
  entry.refusal !== null || isStuck(entry);

/** The entries of a user's own work, and then the pictures that follow their records. */
export function listUnsentWork(store: AccountStore): Promise<RecordEntry[]> {
  return store.transaction('r', store.records, store.outbox, store.attachments, async () => [
    ...(await listUnsent(store)),
    ...(await listUploadEntries(store)),
  ]);
}

export const countUnsent = async (store: AccountStore): Promise<number> =>
  (await listUnsentWork(store)).length;

/** The longest wait first. An entry that needs attention is listed by itself. */
export function listUnsentRecords(store: AccountStore): Promise<UnsentRecord[]> {
  return store.transaction('r', store.records, store.outbox, store.attachments, async () => {
    const entries = await listUnsentWork(store);
    const rows = await store.records.bulkGet(entries.map(keyOf));
    const records = new Map<string, UnsentRecord>();
    for (const [index, latest] of entries.entries()) {
      const group = needsAttention(latest) ? latest.key : latest.uuid;
      const { since = latest.queuedAt, changes = 0 } = records.get(group) ?? {};
      const known = rows[index]?.record ?? undefined;
      records.set(group, { latest, since, changes: changes + 1, known });
    }
    return [...records.values()];
  });
}

async function findTroubled(store: AccountStore, key: string): Promise<RecordEntry | undefined> {
  const entry = await store.outbox.get({ key });
  return entry && isRecordEntry(entry) && needsAttention(entry) ? entry : undefined;
}

/** Lets a refused entry go to the server again, as it is. */
export function retryRefused(store: AccountStore, key: string): Promise<void> {
  return store.write(async () => {
    const entry = await findTroubled(store, key);
    if (entry) await store.outbox.put({ ...entry, refusal: null });
    else await store.attachments.update(key, { refusal: null });
  });
}

/**
 * Gives up a refused or stuck entry. If a stuck one did reach the server, the feed brings it back.
 * A picture takes its record along, which would otherwise wait for it for ever.
 */
export function discardEntry(store: AccountStore, key: string): Promise<void> {
  return store.write(async () => {
    const upload = (await listUploadEntries(store)).find((each) => each.key === key);
    if (upload && needsAttention(upload))
      await deleteWholly(store, { ...upload, now: upload.queuedAt });
    const entry = await findTroubled(store, key);
    if (!entry) return;
    await withdraw(store, entry);
    await tidyAttachments(store);
    if (entry.type !== clientType.type || entry.action !== 'delete') return;
    // The client stays on the server, so this device must fetch again what it purged.
    await store.erasures.delete(entry.uuid);
    const feed = await readFeedState(store);
    if (feed) await startResync(store, feed);
  });
}
