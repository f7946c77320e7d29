/** A strip across the page that is never split. jsPDF does not paginate, so all content is rows. */
export interface Row {
  height: number;
  /** The page may not end after this row. */
  keepWithNext?: boolean;
  /** Absent from a gap. */
  draw?: (top: number) => void;
}

export const heightOf = (rows: readonly Row[]): number =>
  rows.reduce((sum, row) => sum + row.height, 0);

export const gap = (height: number): Row => ({ height });

export const keptWithNext = (rows: readonly Row[]): Row[] =>
  rows.map((row) => ({ ...row, keepWithNext: true }));

/** The rows share a page, and it may end after them. */
export const keptTogether = (rows: readonly Row[]): Row[] =>
  rows.map((row, index) => ({ ...row, keepWithNext: index < rows.length - 1 }));

/** Adds a drawing under a row's own. */
export function decorated(row: Row, decorate: (top: number) => void): Row {
  return {
    ...row,
    draw: (top) => {
      decorate(top);
      row.draw?.(top);
    },
  };
}

export const withMarker = (rows: readonly Row[], mark: (top: number) => void): Row[] =>
  rows.map((row, index) => (index === 0 ? decorated(row, mark) : row));

export function drawRows(rows: readonly Row[], start: number): void {
  let top = start;
  for (const row of rows) {
    row.draw?.(top);
    top += row.height;
  }
}

/** Joins rows into one, whose text is then read out and copied in one piece. */
export const stacked = (rows: readonly Row[]): Row => ({
  height: heightOf(rows),
  draw: (top) => drawRows(rows, top),
});

/** Sets columns side by side, line for line. */
export function beside(columns: readonly (readonly Row[])[]): Row[] {
  const length = Math.max(0, ...columns.map((column) => column.length));
  return Array.from({ length }, (_, index) => {
    const cells = columns.flatMap((column) => column[index] ?? []);
    return {
      height: Math.max(...cells.map((cell) => cell.height)),
      keepWithNext: cells.some((cell) => cell.keepWithNext),
      draw: (top) => cells.forEach((cell) => cell.draw?.(top)),
    };
  });
}

/** Sets a picture next to the first rows, which stay on its page and leave room for it. */
export function withFigure(
  rows: readonly Row[],
  figure: Required<Pick<Row, 'height' | 'draw'>>,
): Row[] {
  const shortfall = figure.height - heightOf(rows);
  if (shortfall > 0) return withMarker(keptTogether([...rows, gap(shortfall)]), figure.draw);

  let bottom = 0;
  const alongside = rows.map((row) => {
    bottom += row.height;
    return bottom < figure.height ? { ...row, keepWithNext: true } : row;
  });
  return withMarker(alongside, figure.draw);
}
