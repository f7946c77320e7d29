import * as v from 'valibot';
import { MeaningSchema } from '@/core/contract/column-meanings';
import type { ListLayout } from '@/core/contract/product-lists';
import type { Grid } from '@/core/spreadsheet/grid';
import { holdsScores, readHeadings, type HeadedSheet } from '@/core/spreadsheet/headings';
import type { Spreadsheet } from '@/core/spreadsheet/read-spreadsheet';
import { inBatches } from '@server/platform/db/sql';
import type { Db, Tx } from '@server/platform/db/tables';
import { refuseFile } from '../findings';
import { nameKey } from '../names';
import type { Planning } from '../plan';
import { SCORES_SHEET } from '../score-table';
import { guessMeanings, headingTest } from './guess-meanings';

const SAMPLE_LENGTH = 80;
/** PostgreSQL indexes no long key. */
const MAX_REMEMBERED_LENGTH = 200;

type Context = Pick<Planning, 'snapshot' | 'locale'>;

/** The sheet that was asked for or is named for it, or else those with scores or known headings. */
export function likelySheets(grids: readonly Grid[], context: Context, asked?: string): Grid[] {
  const named = grids.filter(({ name = '' }) => nameKey(name) === nameKey(asked ?? SCORES_SHEET));
  if (asked !== undefined && named.length === 0) refuseFile('IMPORT_UNKNOWN_SHEET', {}, asked);
  const isKnown = headingTest(context);
  const scored = grids.filter(({ rows }) => rows.some(holdsScores));
  const headed = grids.filter(({ rows }) => rows.some(({ cells }) => cells.some(isKnown)));
  return [named, scored, headed].find(({ length }) => length > 0) ?? grids.slice(0, 1);
}

export const headingsOf = (grid: Grid | undefined, context: Context): HeadedSheet | undefined =>
  grid && readHeadings(grid, headingTest(context));

/** A sheet without headings has no columns here, so that another separator can still be chosen. */
export async function layoutOf(
  db: Db,
  { sheets, dialect }: Spreadsheet,
  context: Context & { sheet?: string },
): Promise<ListLayout> {
  const [grid] = likelySheets(sheets, context, context.sheet);
  const headed = headingsOf(grid, context);
  const guesses = headed && guessMeanings(headed, context);
  const stored = await db.selectFrom('columnMeanings').selectAll().execute();
  const remembered = new Map(
    stored.map((row) => [row.heading, v.parse(MeaningSchema, row.meaning)]),
  );
  return {
    sheets: sheets.flatMap(({ name }) => name ?? []),
    sheet: grid?.name,
    dialect,
    columns: (headed?.columns ?? []).map((column) => ({
      ...column,
      samples: column.samples.map((sample) => sample.slice(0, SAMPLE_LENGTH)),
      guess: guesses?.get(column) ?? 'ignore',
      remembered: remembered.get(nameKey(column.heading)),
    })),
    regions: context.snapshot.regions.map(({ id, name }) => ({ id, name })),
  };
}

export async function rememberColumns(tx: Tx, { corrections }: Planning): Promise<void> {
  for (const batch of inBatches([...(corrections ?? [])])) {
    const headings = batch.map(([heading]) => heading);
    await tx.deleteFrom('columnMeanings').where('heading', 'in', headings).execute();
    const rows = batch.flatMap(([heading, meaning]) =>
      meaning && heading.length <= MAX_REMEMBERED_LENGTH ? { heading, meaning } : [],
    );
    if (rows.length > 0) await tx.insertInto('columnMeanings').values(rows).execute();
  }
}
