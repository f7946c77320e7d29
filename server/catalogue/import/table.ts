import { parseScore } from '@/core/domain/catalogue/cells';
import type { Grid, Row } from './files/grid';
import { refuseFile, type Findings, type Place } from './findings';

/** How many filled rows may stand above the headings. */
const MAX_TITLE_ROWS = 20;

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

const firstFilled = ({ cells }: Row): number => cells.findIndex(Boolean);
const isScore = (cell: string): boolean => parseScore(cell) !== undefined;
export const holdsScores = (row: Row): boolean =>
  row.cells.slice(firstFilled(row) + 1).some(isScore);

/**
 * Where no heading is a known one, the headings are the widest row above the first scores. Of two
 * as wide, a title is the one that an empty row follows.
 */
function guessHeadingRow(top: readonly Row[]): Row | undefined {
  const scoresStart = top.findIndex(holdsScores);
  const candidates = scoresStart < 0 ? top : top.slice(0, scoresStart);
  const width = Math.max(2, ...candidates.map(({ cells }) => cells.length));
  const widest = candidates.filter(({ cells }) => cells.length === width);
  const isFollowed = (row: Row): boolean => top.some(({ number }) => number === row.number + 1);
  return widest.find(isFollowed) ?? widest.at(-1);
}

function findHeadingRow(grid: Grid, isKnown: (cell: string) => boolean): Row | undefined {
  const top = grid.rows.slice(0, MAX_TITLE_ROWS + 1);
  return top.find(({ cells }) => cells.some(isKnown)) ?? guessHeadingRow(top);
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

  const start = grid.rows.indexOf(headingRow);
  for (const title of grid.rows.slice(0, start)) {
    const index = firstFilled(title);
    findings.note('IMPORT_NOTE_TITLE', at(title, index), title.cells[index]);
  }

  const rows = grid.rows.slice(start + 1);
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
