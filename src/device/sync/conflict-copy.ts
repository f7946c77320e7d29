import { v5 as derivedUuid } from 'uuid';
import { contentIn } from '@/core/records/define-record';
import type { AccountStore } from '@/device/db/account-store';
import { markCopy } from '@/device/db/conflicts';
import { listEntries, rebaseChildren, saveIdOf } from '@/device/db/outbox';
import { NO_BASE, type RecordEntry, type SaveEntry } from '@/device/db/rows';

/** Points a waiting record at `uuid` wherever it names the record that `moved` was about. */
async function followReferences(
  store: AccountStore,
  entry: SaveEntry,
  { moved, uuid }: { moved: RecordEntry; uuid: string },
): Promise<void> {
  const fields = Object.entries(store.typeOf(entry).refs)
    .filter(([field, { type }]) => type === moved.type && entry.payload[field] === moved.uuid)
    .filter(([field]) => !entry.pinnedRefs?.includes(field))
    .map(([field]) => [field, uuid] as const);
  if (fields.length === 0) return;
  await store.outbox.put({
    ...entry,
    payload: { ...entry.payload, ...Object.fromEntries(fields) },
  });
}

/** What a screen keeps about a record, such as a half-mixed jar, has a key that ends in `:<uuid>`. */
async function moveWorkInProgress(store: AccountStore, from: string, to: string): Promise<void> {
  const { table } = store.state;
  const keys = await table.toCollection().primaryKeys();
  for (const key of keys.filter((each) => each.endsWith(`:${from}`))) {
    await table.put(await table.get(key), key.replace(from, to));
    await table.delete(key);
  }
}

/**
 * Moves along the later edits that rest on an entry, and what named those versions. A waiting
 * record names the version that its author saw: that of the nearest entry before it.
 */
async function moveFollowers(store: AccountStore, moved: SaveEntry, uuid: string): Promise<void> {
  const line = new Set<string | null | undefined>([moved.key]);
  let showedMovedVersion = true;
  for (const entry of (await listEntries(store)).filter(({ seq }) => seq > moved.seq)) {
    if (entry.type === moved.type && entry.uuid === moved.uuid) {
      showedMovedVersion = line.has(entry.base?.parentKey);
      if (!showedMovedVersion) continue;
      line.add(entry.key);
      await store.outbox.update(entry.seq, { uuid });
    } else if (showedMovedVersion && entry.action === 'save') {
      await followReferences(store, entry, { moved, uuid });
    }
  }
  await store.drafts.filter(({ base }) => line.has(base.parentKey)).modify({ uuid });
  if (showedMovedVersion && uuid !== moved.uuid) await moveWorkInProgress(store, moved.uuid, uuid);
}

/** Makes an entry the creation of another record, and lets all that was based on it follow. */
export async function redirect(store: AccountStore, entry: SaveEntry, uuid: string): Promise<void> {
  // Derived, so that two tablets that hold one entry, one of them from a file, make the same write.
  const key = derivedUuid(uuid, entry.key);
  const saveId = saveIdOf(entry);
  await store.outbox.put({ ...entry, uuid, key, saveId, base: NO_BASE, failures: undefined });
  await moveFollowers(store, entry, uuid);
  await rebaseChildren(store, entry.key, { stamp: null, parentKey: key });
}

/** Derived, so that two devices that rescue the same lost version make one copy between them. */
export const copyUuidOf = (store: AccountStore, entry: SaveEntry): string =>
  derivedUuid(JSON.stringify(contentIn(store.typeOf(entry), entry.payload)), entry.uuid);

/** The author gets a notice, and every device of the salon a mark on the copy. */
export async function turnIntoCopy(
  store: AccountStore,
  entry: SaveEntry,
  now: string,
): Promise<void> {
  const copyUuid = copyUuidOf(store, entry);
  await redirect(store, entry, copyUuid);
  await store.notices.add({ kind: 'copied', uuid: entry.uuid, copyUuid, createdAt: now });
  await markCopy(store, { originalUuid: entry.uuid, copyUuid }, now);
}
