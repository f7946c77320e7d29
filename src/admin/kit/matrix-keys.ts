export interface Position {
  row: number;
  column: number;
}

interface Key {
  key: string;
  ctrlKey: boolean;
  metaKey: boolean;
}

const PAGE_ROWS = 15;

export function clampPosition({ row, column }: Position, last: Position): Position {
  return {
    row: Math.max(0, Math.min(row, last.row)),
    column: Math.max(0, Math.min(column, last.column)),
  };
}

/** Where a key leads, as in a spreadsheet, or undefined if it is not one that moves. */
export function positionAfter(pressed: Key, from: Position, last: Position): Position | undefined {
  const toEdge = pressed.ctrlKey || pressed.metaKey;
  const step = toEdge ? Infinity : 1;
  const moves: Record<string, [rows: number, columns: number]> = {
    ArrowUp: [-step, 0],
    ArrowDown: [step, 0],
    ArrowLeft: [0, -step],
    ArrowRight: [0, step],
    PageUp: [-PAGE_ROWS, 0],
    PageDown: [PAGE_ROWS, 0],
    Home: [toEdge ? -Infinity : 0, -Infinity],
    End: [toEdge ? Infinity : 0, Infinity],
  };
  const move = moves[pressed.key];
  return move && clampPosition({ row: from.row + move[0], column: from.column + move[1] }, last);
}
