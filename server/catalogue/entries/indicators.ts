import type { IndicatorCategory } from '@/core/domain/catalogue/catalogue';
import type { Db, Tx } from '@server/platform/db/tables';
import { entryReader, writeEntries, type EntryDraft, type EntryRecord } from './entries';

export type IndicatorDraft = EntryDraft & { category: IndicatorCategory };
export type IndicatorRecord = EntryRecord & { category: IndicatorCategory };

/** Every indicator by id, or the one with the given id. */
export async function readIndicators(db: Db, id?: number): Promise<IndicatorRecord[]> {
  const all = db.selectFrom('indicators').selectAll().orderBy('id');
  const rows = await (id === undefined ? all : all.where('id', '=', id)).execute();
  const toEntry = await entryReader(db, { table: 'indicator', id });
  return rows.map((row) => ({ ...toEntry(row), category: row.category }));
}

export function writeIndicators(tx: Tx, drafts: readonly IndicatorDraft[]): Promise<number[]> {
  return writeEntries(tx, {
    table: 'indicator',
    drafts,
    ownColumns: ({ category }) => ({ category }),
  });
}
