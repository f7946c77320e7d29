import { Dexie } from 'dexie';
import { batchType } from '@/core/records/batch';
import { cardMergeType } from '@/core/records/card-merge';
import { clientType } from '@/core/records/client';
import { formulaType } from '@/core/records/formula';
import type { AccountStore } from './account-store';
import { clientsAmong, findCards, type SavedClient } from './clients';
import {
  clientRowOf,
  formulaListOf,
  formulaRowOf,
  jarRowOf,
  type ClientRow,
  type FormulaRow,
  type JarRow,
  type ListRow,
} from './list-rows';
import { withLotCorrections, type Corrected } from './lot-corrections';
import { readCardGroups, underMainCard } from './read-records';
import { listStored, readUnsent } from './stored-records';

// The stored rows know only the server's copies. These readers lay unsent work and merges over them.

type Standing = Pick<SavedClient, 'state' | 'refusal'>;
const SYNCED = { state: 'synced', refusal: null } as const;

export type ListedClient = ClientRow & Standing;
export type ListedJar = Corrected<JarRow & Standing>;

export interface Listing<Row> {
  rows: Row[];
  /** False if a limit has cut the list short. */
  isWhole: boolean;
}

export const readingLists = <Result>(
  store: AccountStore,
  read: () => Promise<Result>,
): Promise<Result> => store.transaction('r', store.records, store.outbox, store.listRows, read);

async function readStored<Row extends ListRow>(
  store: AccountStore,
  list: string,
  { limit, fromEnd }: { limit: number | undefined; fromEnd: boolean },
): Promise<Listing<Row>> {
  const all = store.listRows.where('[list+order]').between([list], [list, Dexie.maxKey]);
  const wanted = limit === undefined ? all : (fromEnd ? all.reverse() : all).limit(limit);
  const rows = (await wanted.toArray()) as Row[];
  return { rows, isWhole: rows.length !== limit };
}

const latestFirst = (one: ListRow, other: ListRow): number =>
  `${one.order}${one.uuid}` < `${other.order}${other.uuid}` ? 1 : -1;

/** Adds every client who is merged or has unsent edits, since the stored rows cannot speak for them. */
async function asClients(store: AccountStore, stored: ListRow[]): Promise<ListedClient[]> {
  const unsent = await readUnsent(store, clientType);
  const merges = await listStored(store, cardMergeType);
  const merged = new Set(merges.flatMap((merge) => [merge.clientUuid, merge.otherClientUuid]));
  const cards = await findCards(
    store,
    [...merged].filter((uuid) => !unsent.uuids.has(uuid)),
  );
  const changed = clientsAmong([...unsent.views, ...cards], await readCardGroups(store));
  return [
    ...(stored as ClientRow[])
      .filter(({ uuid }) => !unsent.uuids.has(uuid) && !merged.has(uuid))
      .map((row) => Object.assign(row, SYNCED)),
    ...changed.map((each) => ({ ...clientRowOf(each), state: each.state, refusal: each.refusal })),
  ];
}

/** The salon's clients, or the first few by name. The caller sorts them for its language. */
export function readClientList(
  store: AccountStore,
  limit?: number,
): Promise<Listing<ListedClient>> {
  return readingLists(store, async () => {
    const { rows, isWhole } = await readStored(store, 'clients', { limit, fromEnd: false });
    return { rows: await asClients(store, rows), isWhole };
  });
}

/** The clients with one of these keys of likeness. */
export function readClientsLike(store: AccountStore, keys: string[]): Promise<ListedClient[]> {
  return readingLists(store, async () => {
    const stored = await store.listRows.where('likeness').anyOf(keys).distinct().toArray();
    const clients = await asClients(store, stored);
    return clients.filter(({ likeness }) => likeness.some((key) => keys.includes(key)));
  });
}

/** The clients with these main cards, and maybe some others. */
export function readClientsNamed(store: AccountStore, uuids: string[]): Promise<ListedClient[]> {
  return readingLists(store, async () => {
    const stored = await store.listRows.bulkGet(uuids.map((uuid) => [clientType.type, uuid]));
    return asClients(
      store,
      stored.filter((row) => row !== undefined),
    );
  });
}

export interface ListingWithClients<Row> extends Listing<Row> {
  /** Those that the rows name, by uuid. */
  clients: ReadonlyMap<string | null, ListedClient>;
}

async function withClients<Row extends { clientUuid: string | null }>(
  store: AccountStore,
  listing: Listing<Row>,
): Promise<ListingWithClients<Row>> {
  const named = new Set(listing.rows.flatMap(({ clientUuid }) => clientUuid ?? []));
  // For many, one range is quicker than a request each.
  const clients = listing.isWhole
    ? await asClients(store, await store.listRows.where({ type: clientType.type }).toArray())
    : await readClientsNamed(store, [...named]);
  return { ...listing, clients: new Map(clients.map((client) => [client.uuid, client])) };
}

/** The account's own formulas, or the first few, the latest change first. */
export function readFormulaList(
  store: AccountStore,
  limit?: number,
): Promise<ListingWithClients<FormulaRow>> {
  return readingLists(store, async () => {
    const list = formulaListOf(store.uid);
    const stored = await readStored<FormulaRow>(store, list, { limit, fromEnd: true });
    const unsent = await readUnsent(store, formulaType);
    const own = [
      ...stored.rows.filter(({ uuid }) => !unsent.uuids.has(uuid)),
      ...unsent.views.map(formulaRowOf).filter((row) => row.list === list),
    ];
    const rows = underMainCard(formulaType, own, await readCardGroups(store));
    return withClients(store, { ...stored, rows: rows.sort(latestFirst) });
  });
}

/** The salon's jars with the lots in force, or the first few, the latest first. */
export function readJarList(
  store: AccountStore,
  limit?: number,
): Promise<ListingWithClients<ListedJar>> {
  return readingLists(store, async () => {
    const stored = await readStored<JarRow>(store, 'jars', { limit, fromEnd: true });
    const unsent = await readUnsent(store, batchType);
    const jars = [
      ...stored.rows
        .filter(({ uuid }) => !unsent.uuids.has(uuid))
        .map((row) => Object.assign(row, SYNCED)),
      ...unsent.views.map((jar) => ({ ...jarRowOf(jar), state: jar.state, refusal: jar.refusal })),
    ];
    const shown = underMainCard(batchType, jars, await readCardGroups(store));
    const rows = await withLotCorrections(store, shown.sort(latestFirst));
    return withClients(store, { ...stored, rows });
  });
}
