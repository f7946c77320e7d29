import { columnKey, type Columns, type Meaning } from '@/core/contract/column-meanings';
import type { Grid } from '@/core/spreadsheet/grid';
import { refuseFile } from '../findings';
import { nameKey } from '../names';
import type { Planning } from '../plan';
import { createRepeatCheck } from '../references';
import { noteTitles, watchColumns, type Heading, type Table } from '../table';
import { guessMeanings } from './guess-meanings';
import { headingsOf, likelySheets } from './layout';

export interface ProductList {
  /** The column that tells the products apart, and then those of scores. */
  table: Table;
  /** Each meaning but a score has one column at most. */
  details: Map<Meaning, Heading>;
}

function chooseGrid(grids: readonly Grid[], asked: string | undefined, planning: Planning): Grid {
  const likely = likelySheets(grids, planning, asked);
  if (likely.length > 1) {
    refuseFile('IMPORT_SEVERAL_TABLES', {}, likely.map(({ name }) => name).join(', '));
  }
  const chosen = likely[0] ?? refuseFile('IMPORT_NO_HEADINGS');
  for (const { name: sheet } of grids.filter((grid) => grid !== chosen)) {
    planning.findings.note('IMPORT_NOTE_SHEET', { sheet });
  }
  return chosen;
}

/** Finds the list in a file, and sorts its columns by their meanings. */
export function readList(
  grids: readonly Grid[],
  { sheet: asked, columns = {} }: { sheet?: string; columns?: Columns },
  planning: Planning,
): ProductList {
  const { findings } = planning;
  const grid = chooseGrid(grids, asked, planning);
  const sheet = grid.name;
  const headed =
    headingsOf(grid, planning) ??
    refuseFile('IMPORT_NO_HEADINGS', { sheet, row: grid.rows[0]?.number });
  const { headingRow, rows } = headed;
  noteTitles(grid, headingRow, findings);
  watchColumns(sheet, rows, findings);

  const keys = new Set(headed.columns.map((column) => nameKey(columnKey(column))));
  for (const [heading, meaning] of Object.entries(columns)) {
    if (meaning === 'ignore' || keys.has(nameKey(heading))) continue;
    refuseFile('IMPORT_MISSING_COLUMN', { sheet, row: headingRow.number }, heading);
  }
  const stated = new Map(Object.entries(columns).map(([key, meaning]) => [nameKey(key), meaning]));
  const meanings = guessMeanings(headed, planning, (each) => stated.get(nameKey(columnKey(each))));

  if (stated.size > 0) {
    const guesses = guessMeanings(headed, planning);
    planning.corrections = new Map(
      [...meanings]
        .filter(([{ heading }]) => heading !== '')
        .map(([each, meaning]) => [
          nameKey(each.heading),
          meaning === guesses.get(each) ? undefined : meaning,
        ]),
    );
  }

  const placeOf: Table['placeOf'] = (row, { index }) => ({
    sheet,
    row: row.number,
    column: index + 1,
  });
  const details = new Map<Meaning, Heading>();
  const scores: Heading[] = [];
  const isFirst = createRepeatCheck('meaning', findings);
  for (const column of headed.columns) {
    const { index, heading: text } = column;
    const heading = { index, text, place: { sheet, row: headingRow.number, column: index + 1 } };
    const meaning = meanings.get(column) ?? 'ignore';
    if (meaning === 'ignore') findings.note('IMPORT_NOTE_COLUMN', heading.place, columnKey(column));
    else if (meaning !== 'score') {
      if (isFirst(meaning, heading.place)) details.set(meaning, heading);
    } else if (text) scores.push(heading);
    else {
      for (const row of rows.filter(({ cells }) => cells[index])) {
        findings.fail('IMPORT_NO_HEADING', placeOf(row, heading), row.cells[index]);
      }
    }
  }
  const identity =
    details.get('name') ??
    details.get('articleNumber') ??
    refuseFile('IMPORT_NO_NAME_COLUMN', { sheet, row: headingRow.number });
  return { table: { headings: [identity, ...scores], rows, placeOf }, details };
}
