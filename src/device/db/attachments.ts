import { contentIn, type SyncedRecord } from '@/core/records/define-record';
import type { AccountStore } from './account-store';
import { keyOf } from './mirror';
import { enqueue, isRecordEntry } from './outbox';
import type { AttachmentRow, RecordEntry, SaveEntry } from './rows';

// A device holds a picture only while it holds the picture's record. The picture is unsent until the
// mirror says `isUploaded`, so after a restore whichever device holds it sends it again.

/** For each account. What is unsent does not count, and is never evicted. */
export const MAX_CACHED_BYTES = 50_000_000;

interface Held {
  row: AttachmentRow;
  /** The server's copy of its record. */
  record: SyncedRecord | undefined;
  /** The latest entry that waits for its record. */
  entry: RecordEntry | undefined;
}

function listHeld(store: AccountStore): Promise<Held[]> {
  return store.transaction('r', store.attachments, store.records, store.outbox, async () => {
    const rows = await store.attachments.toArray();
    if (rows.length === 0) return [];
    const mirrored = await store.records.bulkGet(rows.map(keyOf));
    const types = [...new Set(rows.map(({ type }) => type))];
    const entries = (await store.outbox.where('type').anyOf(types).toArray()).filter(isRecordEntry);
    const latest = new Map(entries.map((entry) => [entry.uuid, entry]));
    return rows
      .map((row, index) => ({
        row,
        record: mirrored[index]?.record ?? undefined,
        entry: latest.get(row.uuid),
      }))
      .toSorted((one, other) => one.row.usedAt.localeCompare(other.row.usedAt));
  });
}

/** The pictures whose records the server has, but not their bytes. The oldest comes first. */
export async function listUploads(
  store: AccountStore,
): Promise<(AttachmentRow & { record: SyncedRecord })[]> {
  return (await listHeld(store)).flatMap(({ row, record, entry }) =>
    record && !record.isUploaded && !entry ? { ...row, record } : [],
  );
}

/** The same in the shape of entries, to count and show beside them. Each has its uuid as its key. */
export async function listUploadEntries(store: AccountStore): Promise<SaveEntry[]> {
  return (await listUploads(store)).map(({ record, usedAt, size: _size, ...row }) => ({
    ...row,
    seq: 0,
    key: row.uuid,
    action: 'save',
    payload: record,
    queuedAt: usedAt,
  }));
}

/** The uuids of the pictures that only this device may hold, whether or not their records wait. */
export async function listUnsentAttachments(store: AccountStore): Promise<string[]> {
  return (await listHeld(store)).flatMap(({ row, record }) => (record?.isUploaded ? [] : row.uuid));
}

/**
 * Drops the pictures whose records have gone, and the longest unused beyond the cache's size. Call
 * it inside any transaction that may remove a record.
 */
export async function tidyAttachments(
  store: AccountStore,
  maxCachedBytes = MAX_CACHED_BYTES,
): Promise<void> {
  const dropped: string[] = [];
  let cachedBytes = 0;
  for (const { row, record, entry } of (await listHeld(store)).toReversed()) {
    const isDeleted = entry?.action === 'delete' && !entry.refusal;
    if (isDeleted || (!record && entry?.action !== 'save')) dropped.push(row.uuid);
    else if (record?.isUploaded && (cachedBytes += row.size) > maxCachedBytes)
      dropped.push(row.uuid);
  }
  if (dropped.length === 0) return;
  await store.attachments.bulkDelete(dropped);
  await store.attachmentBytes.bulkDelete(dropped);
}

/** Keeps a record's picture, unless the record has gone meanwhile. */
export function holdAttachment(
  store: AccountStore,
  { type, uuid, bytes, now }: { type: string; uuid: string; bytes: ArrayBuffer; now: string },
): Promise<void> {
  return store.write(async () => {
    await store.attachments.put({ type, uuid, size: bytes.byteLength, usedAt: now, refusal: null });
    await store.attachmentBytes.put(bytes, uuid);
    await tidyAttachments(store);
  });
}

/**
 * Before the mirror is dropped: puts the record of each of the user's own unsent pictures back in
 * the outbox, where both stay as any unsent work does. The server takes that as a repeat.
 */
export async function requeueUploads(store: AccountStore): Promise<void> {
  for (const { record, usedAt: queuedAt, ...row } of await listUploads(store)) {
    if (record.authorUid !== store.uid) continue;
    const { type, uuid } = row;
    const payload = { ...contentIn(store.typeOf(row), record), createdDate: record.createdDate };
    await enqueue(store, { type, action: 'save', uuid, payload, isWhole: true, queuedAt });
  }
}
