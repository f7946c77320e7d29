import type { Fault } from '@/core/contract/errors';
import type { RecordHead } from '@/core/contract/records';
import { groupByEach } from '@/core/domain/groups';
import { referencesIn, type Fields, type RecordType } from '@/core/records/define-record';
import { isVersioned, merged } from '@/core/records/merging';
import type { AccountStore } from './account-store';
import { keyOf } from './mirror';
import { entriesFor, isRecordEntry, listEntries, namedBy } from './outbox';
import type { Base, MirrorRow, RecordEntry, SyncState } from './rows';

// A user sees the server's copy of a record, under whatever waits in the outbox. Each read is one
// transaction, since an acknowledgement moves a record from one table to the other. Screens use
// `read-records.ts`, which also follows merged cards.

interface Standing {
  uuid: string;
  authorUid: string;
  createdDate: string;
  modifiedDate: string;
  state: SyncState;
  refusal: Fault | null;
  /** What an edit of this view is based on. */
  base: Base;
  /** The server holds more of it than this release understands. */
  needsUpdate: boolean;
}

/** The server's own fields are absent until it has taken the record. */
export type Saved<Content extends Fields, Head extends RecordHead = RecordHead> = Content &
  Partial<Omit<Head, keyof Content | keyof Standing>> &
  Standing;

function applyEntries(
  type: RecordType,
  known: Fields | undefined,
  entries: RecordEntry[],
): Fields | undefined {
  const latest = entries.at(-1);
  if (latest?.action === 'delete' && !latest.refusal) return undefined;
  if (isVersioned(type)) return latest?.action === 'save' ? { ...known, ...latest.payload } : known;

  const saves = entries.filter((entry) => entry.action === 'save');
  // An edit alone would show a client without the cautions.
  const first = known ?? saves.find(({ isWhole = true }) => isWhole)?.payload;
  return first && saves.reduce((record, { payload }) => merged(type, record, payload), first);
}

function viewOf(
  store: AccountStore,
  type: RecordType,
  { uuid, row, entries }: { uuid: string; row: MirrorRow | undefined; entries: RecordEntry[] },
): Saved<Fields> | undefined {
  const known = row?.record ?? undefined;
  const record: (Fields & Partial<RecordHead>) | undefined = applyEntries(type, known, entries);
  if (!record) return undefined;

  const latest = entries.at(-1);
  const inForce = isVersioned(type) ? entries.slice(-1) : entries;
  const refusal = inForce.find((entry) => entry.refusal)?.refusal ?? null;
  const unsent = refusal ? 'refused' : 'waiting';
  const createdDate = record.createdDate ?? entries[0]?.queuedAt ?? '';
  const mergedAt = isVersioned(type) ? undefined : latest?.queuedAt;
  const stamp = latest?.action === 'save' ? latest.base?.stamp : known?.stamp;
  return {
    ...record,
    uuid,
    authorUid: known?.authorUid ?? store.uid,
    createdDate,
    modifiedDate: mergedAt ?? record.modifiedDate ?? createdDate,
    state: latest ? unsent : 'synced',
    refusal,
    base: { stamp: stamp ?? null, parentKey: latest?.key ?? null },
    needsUpdate: Boolean(row?.unknown ?? row?.isOutdated),
  };
}

/** The latest change first. */
function viewsOf(
  store: AccountStore,
  type: RecordType,
  rows: MirrorRow[],
  entries: RecordEntry[],
): Saved<Fields>[] {
  const parts = new Map<string, { row: MirrorRow | undefined; entries: RecordEntry[] }>(
    rows.map((row) => [row.uuid, { row, entries: [] }]),
  );
  for (const entry of entries) {
    const part = parts.get(entry.uuid) ?? { row: undefined, entries: [] };
    part.entries.push(entry);
    parts.set(entry.uuid, part);
  }
  return [...parts]
    .flatMap(([uuid, part]) => viewOf(store, type, { uuid, ...part }) ?? [])
    .toSorted((one, other) => (one.modifiedDate < other.modifiedDate ? 1 : -1));
}

async function entriesOfType(store: AccountStore, { type }: RecordType): Promise<RecordEntry[]> {
  return (await store.outbox.where({ type }).toArray()).filter(isRecordEntry);
}

/** The mirror holds only what has passed its type's schema, which the engine's types cannot say. */
export function reading<Result>(
  store: AccountStore,
  read: () => Promise<unknown>,
): Promise<Result> {
  return store.transaction('r', store.records, store.outbox, read) as Promise<Result>;
}

export function findStored<Content extends Fields, Head extends RecordHead>(
  store: AccountStore,
  type: RecordType<Content, Head>,
  uuid: string,
): Promise<Saved<Content, Head> | undefined> {
  return reading(store, async () => {
    const row = await store.records.get([type.type, uuid]);
    const entries = await entriesFor(store, { type: type.type, uuid });
    return viewOf(store, type, { uuid, row, entries });
  });
}

/** All of the salon's records of a type, the latest change first. */
export function listStored<Content extends Fields, Head extends RecordHead>(
  store: AccountStore,
  type: RecordType<Content, Head>,
): Promise<Saved<Content, Head>[]> {
  return reading(store, async () => {
    const rows = await store.records.where({ type: type.type }).toArray();
    return viewsOf(store, type, rows, await entriesOfType(store, type));
  });
}

/** Those that name any of these records, read through the index. */
export function listStoredNaming<Content extends Fields, Head extends RecordHead>(
  store: AccountStore,
  type: RecordType<Content, Head>,
  targets: readonly string[],
): Promise<Saved<Content, Head>[]> {
  return reading(store, async () => {
    const entries = await entriesOfType(store, type);
    const indexed = await store.records.where('refs').anyOf(targets).primaryKeys();
    const isTarget = (uuid: string): boolean => targets.includes(uuid);
    const uuids = new Set([
      ...indexed.flatMap(([name, uuid]) => (name === type.type ? uuid : [])),
      ...entries.flatMap((entry) => (namedBy(store, entry).some(isTarget) ? entry.uuid : [])),
    ]);
    const rows = await store.records.bulkGet([...uuids].map((uuid) => [type.type, uuid]));
    const views = viewsOf(
      store,
      type,
      rows.filter((row) => row !== undefined),
      entries.filter(({ uuid }) => uuids.has(uuid)),
    );
    return views.filter((view) => referencesIn(type, view).some(isTarget));
  });
}

/** Of the records that were read, those of one type that name one of the targets. */
export type Naming = <Content extends Fields, Head extends RecordHead>(
  type: RecordType<Content, Head>,
  targets: readonly string[],
) => Saved<Content, Head>[];

/** Reads all that names any of many records, in one request for each, whatever its type. */
export function readAllNaming(store: AccountStore, uuids: readonly string[]): Promise<Naming> {
  return reading(store, async () => {
    const indexed = await Promise.all(uuids.map((refs) => store.records.where({ refs }).toArray()));
    const entries = await listEntries(store);
    const edited = await store.records.bulkGet(entries.map(keyOf));
    const rows = [...indexed.flat(), ...edited].filter((row) => row !== undefined);

    const byType = new Map(
      store.types.map((type) => {
        const isOfType = (each: { type: string }): boolean => each.type === type.type;
        const views = viewsOf(store, type, rows.filter(isOfType), entries.filter(isOfType));
        return [type.type, groupByEach(views, (view) => referencesIn(type, view))];
      }),
    );
    return ({ type }: RecordType, targets: readonly string[]) =>
      targets.flatMap((uuid) => byType.get(type)?.get(uuid) ?? []);
  });
}

/** The records that the outbox speaks of. One whose delete waits has a uuid and no view. */
export function readUnsent<Content extends Fields, Head extends RecordHead>(
  store: AccountStore,
  type: RecordType<Content, Head>,
): Promise<{ uuids: ReadonlySet<string>; views: Saved<Content, Head>[] }> {
  return reading(store, async () => {
    const entries = await entriesOfType(store, type);
    const uuids = new Set(entries.map(({ uuid }) => uuid));
    const rows = await store.records.bulkGet([...uuids].map((uuid) => [type.type, uuid]));
    const held = rows.filter((row) => row !== undefined);
    return { uuids, views: viewsOf(store, type, held, entries) };
  });
}
