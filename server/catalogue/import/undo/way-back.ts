import type { EntryTable, TermTable } from '@/core/contract/public-texts';
import { inBatches } from '@server/platform/db/sql';
import type { Db, Row, Tx } from '@server/platform/db/tables';
import { paced } from '@server/platform/pace';
import { TABLES, type NamedRecord } from '../../entries/entries';
import type { IndicatorRecord } from '../../entries/indicators';
import type { ProductRecord } from '../../entries/products';
import type { TermRecord } from '../../safety/terms';
import type { StoredIds } from '../apply-plan';
import { packScore, type PackedScores } from '../packed-scores';
import { isEdited, type OfferEdit, type Plan, type PlannedEntries } from '../plan';

const ENTRY_TABLES = ['product', 'indicator'] as const;
const ALL_TABLES = { ...TABLES, caution: 'cautions', substance: 'substances' } as const;
type AnyTable = EntryTable | TermTable;

export interface Changed<Entry> {
  /** Those that the import edited, as they were. */
  before: Entry[];
  createdIds: number[];
}

/** Whole rows, since a write also changes what no record holds, such as the starter slug. */
export type EntryRows = Record<EntryTable, Row<'products' | 'indicators'>[]>;

export interface WayBack {
  product: Changed<ProductRecord>;
  indicator: Changed<IndicatorRecord>;
  caution: Changed<TermRecord>;
  substance: Changed<TermRecord>;
  /** As they were, between entries that were there before. */
  scores: PackedScores;
  offers: OfferEdit[];
  rows: EntryRows;
}

/** By table, the id and version of each entry that an import touched. */
export type Versions = [table: AnyTable, rows: { id: number; version: number }[]][];

const writtenIds = (entries: PlannedEntries<NamedRecord>): number[] =>
  [...entries].flatMap(([id, planned]) => (!planned.stored || isEdited(planned) ? id : []));

interface Reach {
  touched: Record<AnyTable, Set<number>>;
  overwritten: PackedScores;
}

/** What a plan would change. This goes through every score, so call it outside the write lock. */
export async function reachOf(plan: Plan): Promise<Reach> {
  const touched = {
    product: new Set(writtenIds(plan.products)),
    indicator: new Set(writtenIds(plan.indicators)),
    caution: new Set(writtenIds(plan.terms.caution)),
    substance: new Set(writtenIds(plan.terms.substance)),
  };
  const overwritten: PackedScores = [];
  for await (const edits of paced(inBatches(plan.scores))) {
    for (const { productId, indicatorId, from } of edits) {
      touched.product.add(productId);
      touched.indicator.add(indicatorId);
      if (productId > 0 && indicatorId > 0)
        packScore(overwritten, { productId, indicatorId, score: from });
    }
  }
  return { touched, overwritten };
}

/** To be read before the plan is applied. */
export async function readTouchedRows(db: Db, { touched }: Reach): Promise<EntryRows> {
  const read = async (table: EntryTable): Promise<EntryRows[EntryTable]> =>
    (await db.selectFrom(TABLES[table]).selectAll().execute()).filter(({ id }) =>
      touched[table].has(id),
    );
  return { product: await read('product'), indicator: await read('indicator') };
}

export async function readEntryVersions(
  db: Db,
  wanted: readonly (readonly [AnyTable, readonly { id: number }[]])[],
): Promise<Versions> {
  const versions: Versions = [];
  for (const [table, entries] of wanted) {
    const ids = new Set(entries.map(({ id }) => id));
    const all = db.selectFrom(ALL_TABLES[table]).select(['id', 'version']).orderBy('id');
    versions.push([table, (await all.execute()).filter(({ id }) => ids.has(id))]);
  }
  return versions;
}

interface Applied {
  plan: Plan;
  reach: Reach;
  ids: StoredIds;
  rows: EntryRows;
  username: string;
  now: Date;
}

/** Replaces the last import's way back, and returns the id of this one. */
export async function recordImport(
  tx: Tx,
  { plan, reach, ids, rows, username, now }: Applied,
): Promise<number> {
  const changed = <Entry extends NamedRecord>(
    table: AnyTable,
    entries: PlannedEntries<Entry>,
  ): Changed<Entry> => ({
    before: [...entries.values()].filter(isEdited).flatMap(({ stored }) => stored ?? []),
    createdIds: [...entries.keys()].filter((id) => id < 0).map(ids[table]),
  });
  const wayBack: WayBack = {
    product: changed('product', plan.products),
    indicator: changed('indicator', plan.indicators),
    caution: changed('caution', plan.terms.caution),
    substance: changed('substance', plan.terms.substance),
    scores: reach.overwritten,
    offers: plan.offers.map((edit) => ({ ...edit, productId: ids.product(edit.productId) })),
    rows,
  };
  const wanted = (['product', 'indicator', 'caution', 'substance'] as const).map(
    (table) => [table, [...reach.touched[table]].map((id) => ({ id: ids[table](id) }))] as const,
  );
  await tx.deleteFrom('lastImport').execute();
  const insert = tx.insertInto('lastImport').values({
    createdAt: now.toISOString(),
    username,
    versions: JSON.stringify(await readEntryVersions(tx, wanted)),
    wayBack: JSON.stringify(wayBack),
  });
  return (await insert.returning('id').executeTakeFirstOrThrow()).id;
}

/** The scores of a large import are written after it, and raise the versions once more. */
export async function refreshVersions(tx: Tx, id: number): Promise<void> {
  const own = tx.selectFrom('lastImport').select('versions').where('id', '=', id);
  const row = await own.executeTakeFirst();
  if (!row) return;
  const versions = JSON.stringify(
    await readEntryVersions(tx, JSON.parse(row.versions) as Versions),
  );
  await tx.updateTable('lastImport').set({ versions }).where('id', '=', id).execute();
}

/** Puts the rows back under their present versions, and leaves what was created out of all files. */
export async function restoreRows(tx: Tx, wayBack: WayBack): Promise<void> {
  for (const entryTable of ENTRY_TABLES) {
    for (const { id, version: _raised, ...columns } of wayBack.rows[entryTable]) {
      await tx.updateTable(TABLES[entryTable]).set(columns).where('id', '=', id).execute();
    }
    const created = wayBack[entryTable].createdIds.map((id) => ({ id }));
    const versions = await readEntryVersions(tx, [[entryTable, created]]);
    for (const batch of inBatches(versions.flatMap(([, rows]) => rows))) {
      const undone = batch.map(({ id, version }) => ({ entryTable, entryId: id, version }));
      await tx.insertInto('undoneEntries').values(undone).execute();
    }
  }
}
