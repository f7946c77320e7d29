import { findHeadingRow, firstFilled } from '@/core/spreadsheet/headings';
import type { Grid, Row } from '@/core/spreadsheet/grid';
import { refuseFile, type Findings, type Place } from './findings';

export interface Heading {
  /** Into a row's cells. */
  index: number;
  text: string;
  place: Place;
}

/** A grid without its title rows and its empty columns. */
export interface Table {
  /** The leftmost column's heading may be empty. No other is. */
  headings: [Heading, ...Heading[]];
  rows: readonly Row[];
  placeOf: (row: Row, heading: Heading) => Place;
}

export const cellOf = (row: Row, heading: Heading | undefined): string =>
  (heading && row.cells[heading.index]) ?? '';

export function noteTitles({ name: sheet, rows }: Grid, headingRow: Row, findings: Findings): void {
  for (const title of rows.slice(0, rows.indexOf(headingRow))) {
    const index = firstFilled(title);
    const place = { sheet, row: title.number, column: index + 1 };
    findings.note('IMPORT_NOTE_TITLE', place, title.cells[index]);
  }
}

/** A column is its filled cells or, where it has none, its empty ones. */
export function watchColumns(
  sheet: string | undefined,
  rows: readonly Row[],
  findings: Findings,
): void {
  findings.watch(
    sheet,
    (column) => rows.filter(({ cells }) => cells[column - 1]).length || rows.length,
  );
}

interface TableOptions {
  /** Recognises a heading, and with it the row of headings. */
  isKnown: (cell: string) => boolean;
  findings: Findings;
}

export function readTable(grid: Grid, { isKnown, findings }: TableOptions): Table {
  const sheet = grid.name;
  const at = (row: Row, index: number): Place => ({ sheet, row: row.number, column: index + 1 });
  const headingRow =
    findHeadingRow(grid, isKnown) ??
    refuseFile('IMPORT_NO_HEADINGS', { sheet, row: grid.rows[0]?.number });

  noteTitles(grid, headingRow, findings);
  const rows = grid.rows.slice(grid.rows.indexOf(headingRow) + 1);
  watchColumns(sheet, rows, findings);

  const left = Math.min(...[headingRow, ...rows].map(firstFilled));
  const headingAt = (index: number): Heading => ({
    index,
    text: headingRow.cells[index] ?? '',
    place: at(headingRow, index),
  });
  for (const row of rows) {
    const stray = row.cells.findIndex((cell, at) => cell && at > left && !headingRow.cells[at]);
    if (stray >= 0) findings.fail('IMPORT_NO_HEADING', at(row, stray), row.cells[stray]);
  }

  const others = headingRow.cells.flatMap((text, index) =>
    text && index > left ? headingAt(index) : [],
  );
  return {
    headings: [headingAt(left), ...others],
    rows,
    placeOf: (row, heading) => at(row, heading.index),
  };
}
