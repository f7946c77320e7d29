import { sql, type Insertable } from 'kysely';
import * as v from 'valibot';
import type { EntryTable } from '@/core/contract/public-texts';
import type { Origin } from '@/core/domain/catalogue/origin';
import { flag, inBatches } from '@server/platform/db/sql';
import type { Db, Row, Tables, Tx } from '@server/platform/db/tables';
import { refuse } from '@server/platform/http/api-error';
import {
  readTextRows,
  valuesByLocale,
  writeTexts,
  type ByLocale,
  type EntryTexts,
} from './entry-texts';

// What products and indicators, the catalogue's entries, have in common.

export const TABLES = { product: 'products', indicator: 'indicators' } as const;
type EntryRow = Row<'products' | 'indicators'>;

/** An entry to write. Without an id it is created. */
export interface EntryDraft extends EntryTexts {
  id?: number;
  enabled: boolean;
  origin: Origin;
  searchLinks: ByLocale;
}

/** What a file needs to find a record: an entry, a caution or a substance. */
export type NamedRecord = Pick<EntryRecord, 'id' | 'enabled' | 'names'>;

export interface EntryRecord extends EntryDraft {
  id: number;
  version: number;
}

const LinksSchema = v.record(v.string(), v.string());

/** Reads the texts of one entry or of all, and returns a function that maps a row to a record. */
export async function entryReader(
  db: Db,
  selection: { table: EntryTable; id?: number },
): Promise<(row: EntryRow) => EntryRecord> {
  const namesOf = await readTextRows(db, { ...selection, part: 'name' });
  const descriptionsOf = await readTextRows(db, { ...selection, part: 'description' });
  return ({ id, version, enabled, origin, searchLinks }) => ({
    id,
    version,
    enabled: enabled === 1,
    origin,
    names: valuesByLocale(namesOf(id)),
    descriptions: valuesByLocale(descriptionsOf(id)),
    searchLinks: v.parse(LinksSchema, JSON.parse(searchLinks)),
  });
}

const NEXT_VERSION = { version: sql<number>`version + 1` };
const EDITED = { ...NEXT_VERSION, starterSlug: null };

const updating =
  (columns: typeof NEXT_VERSION & { origin?: Origin }) =>
  async (tx: Tx, table: EntryTable, ids: Iterable<number>): Promise<void> => {
    for (const batch of inBatches([...new Set(ids)])) {
      await tx.updateTable(TABLES[table]).set(columns).where('id', 'in', batch).execute();
    }
  };

/** Makes open editors stale. */
export const raiseVersions = updating(NEXT_VERSION);
/** These two also keep later releases from correcting a starter entry. */
export const markEdited = updating(EDITED);
export const markAdopted = updating({ ...EDITED, origin: 'ADOPTED' });

interface EntryWrite<Draft> {
  table: EntryTable;
  drafts: readonly Draft[];
  /** The columns that only this table has. */
  ownColumns: (draft: Draft) => Partial<Insertable<Tables['products'] & Tables['indicators']>>;
}

/** Creates and updates entries with their texts. Returns their ids, in the drafts' order. */
export async function writeEntries<Draft extends EntryDraft>(
  tx: Tx,
  { table, drafts, ownColumns }: EntryWrite<Draft>,
): Promise<number[]> {
  const columnsOf = (draft: Draft) => {
    const links = Object.entries(draft.searchLinks).filter(([, link]) => link !== '');
    const searchLinks = JSON.stringify(Object.fromEntries(links));
    return {
      ...ownColumns(draft),
      enabled: flag(draft.enabled),
      origin: draft.origin,
      searchLinks,
    };
  };

  const newIds: number[] = [];
  for (const batch of inBatches(drafts.filter(({ id }) => id === undefined))) {
    const insert = tx.insertInto(TABLES[table]).values(batch.map(columnsOf));
    const rows = await insert.returning('id').execute();
    // Ids rise in the order of the values, but SQLite returns them in no promised order.
    newIds.push(...rows.map(({ id }) => id).sort((one, other) => one - other));
  }
  for (const draft of drafts) {
    if (draft.id === undefined) continue;
    const update = tx.updateTable(TABLES[table]).set({ ...columnsOf(draft), ...EDITED });
    await update.where('id', '=', draft.id).execute();
  }

  const unused = newIds.values();
  const written = drafts.map((draft) => ({
    ...draft,
    id: draft.id ?? Number(unused.next().value),
  }));
  await writeTexts(tx, table, written);
  return written.map(({ id }) => id);
}

export async function readEntryIds(db: Db, table: EntryTable): Promise<number[]> {
  const rows = await db.selectFrom(TABLES[table]).select('id').orderBy('id').execute();
  return rows.map(({ id }) => id);
}

/** Refuses the first id that names no entry. */
export async function requireEntries(
  db: Db,
  table: EntryTable,
  ids: readonly number[],
): Promise<void> {
  const known = new Set(await readEntryIds(db, table));
  const unknown = ids.find((id) => !known.has(id));
  if (unknown === undefined) return;
  const key = table === 'product' ? 'ERROR_UNKNOWN_PRODUCT' : 'ERROR_UNKNOWN_INDICATOR';
  refuse('INVALID', key, { param: String(unknown) });
}
