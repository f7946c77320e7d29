import { parseScore } from '@/core/domain/catalogue/cells';
import type { Grid, Row } from './grid';

/** How many filled rows may stand above the headings. */
const MAX_TITLE_ROWS = 20;
const SAMPLE_COUNT = 3;

/** "E-Mail", "e mail" and "EMAIL" are one heading. */
export const headingKey = (text: string): string =>
  text
    .normalize('NFC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

export const firstFilled = ({ cells }: Row): number => cells.findIndex(Boolean);

export const holdsScores = (row: Row): boolean =>
  row.cells.slice(firstFilled(row) + 1).some((cell) => parseScore(cell) !== undefined);

/**
 * Where no heading is a known one, the headings are the widest row above the first scores. Of two
 * as wide, a title is the one that an empty row follows.
 */
function widestRow(top: readonly Row[]): Row | undefined {
  const scoresStart = top.findIndex(holdsScores);
  const candidates = scoresStart < 0 ? top : top.slice(0, scoresStart);
  const width = Math.max(2, ...candidates.map(({ cells }) => cells.length));
  const widest = candidates.filter(({ cells }) => cells.length === width);
  const isFollowed = (row: Row): boolean => top.some(({ number }) => number === row.number + 1);
  return widest.find(isFollowed) ?? widest.at(-1);
}

/** The row with the most known headings. Of a heading that is merged over two rows, the lower. */
export function findHeadingRow(grid: Grid, isKnown: (cell: string) => boolean): Row | undefined {
  const top = grid.rows.slice(0, MAX_TITLE_ROWS + 1);
  const known = top.map(({ cells }) => cells.filter(isKnown));
  const most = Math.max(0, ...known.map(({ length }) => length));
  if (most === 0) return widestRow(top);
  const best = top.filter((_, index) => known[index]?.length === most);
  const first = best.find(({ cells }) => cells.filter(Boolean).length > 1);
  // A known word that is alone in its row is a title, unless the sheet has one column.
  if (!first) return widestRow(top) ?? best[0];
  const below = best.find(({ number }) => number - 1 === first.number);
  const repeats = first.cells.every((cell, at) => !isKnown(cell) || below?.cells[at] === cell);
  return repeats ? below : first;
}

export interface SheetColumn {
  /** Into a row's cells. */
  index: number;
  /** May be empty. */
  heading: string;
  /** Its first few different values. */
  samples: string[];
}

export interface HeadedSheet {
  headingRow: Row;
  /** Those that have a heading or a value. */
  columns: SheetColumn[];
  /** Those below the headings. */
  rows: readonly Row[];
}

export function readHeadings(
  grid: Grid,
  isKnown: (cell: string) => boolean,
): HeadedSheet | undefined {
  const headingRow = findHeadingRow(grid, isKnown);
  if (!headingRow) return undefined;
  const rows = grid.rows.slice(grid.rows.indexOf(headingRow) + 1);
  const width = Math.max(...[headingRow, ...rows].map(({ cells }) => cells.length));
  const columns = Array.from({ length: width }, (_, index) => {
    const samples = new Set<string>();
    for (const { cells } of rows) {
      if (cells[index] && samples.add(cells[index]).size === SAMPLE_COUNT) break;
    }
    return { index, heading: headingRow.cells[index] ?? '', samples: [...samples] };
  });
  return { headingRow, rows, columns: columns.filter((each) => each.heading || each.samples[0]) };
}
