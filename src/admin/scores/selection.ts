import { parseScore } from '@/core/domain/catalogue/cells';
import type { Position } from '../kit/matrix-keys';

/** The rectangle between where a selection began and the active cell. */
export interface Selection {
  anchor: Position;
  active: Position;
}

export type PlacedScore = Position & { score: number };

function boundsOf({ anchor, active }: Selection): Record<'first' | 'last', Position> {
  const corner = (pick: typeof Math.min): Position => ({
    row: pick(anchor.row, active.row),
    column: pick(anchor.column, active.column),
  });
  return { first: corner(Math.min), last: corner(Math.max) };
}

const between = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);

export function rowsOf(selection: Selection): Position[][] {
  const { first, last } = boundsOf(selection);
  const columns = between(first.column, last.column);
  return between(first.row, last.row).map((row) => columns.map((column) => ({ row, column })));
}

export function isSelected({ anchor, active }: Selection, { row, column }: Position): boolean {
  return (
    (row - anchor.row) * (row - active.row) <= 0 &&
    (column - anchor.column) * (column - active.column) <= 0
  );
}

export const fill = (selection: Selection, score: number): PlacedScore[] =>
  rowsOf(selection).flatMap((row) => row.map((position) => ({ ...position, score })));

type Pasted = { scores: PlacedScore[] } | { badText: string } | { overflows: true };

/** Lays cells copied from a spreadsheet over the table. A single value fills the selection. */
export function placePasted(text: string, selection: Selection, last: Position): Pasted {
  const lines = text.replace(/\r?\n$/, '').split(/\r?\n/);
  const { first } = boundsOf(selection);
  const scores: PlacedScore[] = [];
  for (const [down, line] of lines.entries()) {
    for (const [across, typed] of line.split('\t').entries()) {
      if (typed.trim() === '') continue;
      const score = parseScore(typed);
      if (score === undefined) return { badText: typed };
      const position = { row: first.row + down, column: first.column + across };
      if (position.row > last.row || position.column > last.column) return { overflows: true };
      scores.push({ ...position, score });
    }
  }
  const isSingle = lines.length === 1 && !text.includes('\t');
  return { scores: isSingle && scores[0] ? fill(selection, scores[0].score) : scores };
}
