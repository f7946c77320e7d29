import type { jsPDF } from 'jspdf';
import { SYMBOL_GRID, type LabelSymbol, type Shape } from './label-symbols';
import type { Panel } from './label-theme';
import type { Logo } from './logo';
import { drawRows, heightOf, type Row } from './rows';
import { textRows, type Placement, type TextLine } from './text';
import { rightOf, type Column, type Size } from './theme';

/** Something in its place on a piece. The PDF and the preview both draw these, and so agree. */
export type Mark =
  | ({ kind: 'text' } & TextLine)
  | ({ kind: 'shape' } & Shape)
  | { kind: 'logo'; logo: Logo; left: number; top: number };

/** A label or a card. */
export interface Piece extends Size {
  marks: Mark[];
}

/** Makes rows that leave marks. */
export interface Pen {
  text: (text: string, placement: Placement) => Row[];
  symbol: (
    symbol: LabelSymbol,
    left: number,
    height: number,
  ) => Required<Pick<Row, 'height' | 'draw'>>;
  rule: (column: Column, height: number) => Row;
  logo: (logo: Logo, left: number) => Row;
  cut: (rows: readonly Row[], panel: Panel) => Piece;
}

export function createPen(doc: jsPDF): Pen {
  const marks: Mark[] = [];
  return {
    text: (text, placement) =>
      textRows(doc, text, placement, (line) => marks.push({ kind: 'text', ...line })),
    symbol: ({ shapes }, left, height) => ({
      height,
      draw: (top) => {
        const scale = height / SYMBOL_GRID;
        for (const { points, fill } of shapes) {
          const placed = points.map(([x, y]) => [left + x * scale, top + y * scale] as const);
          marks.push({ kind: 'shape', points: placed, fill });
        }
      },
    }),
    rule: (column, height) => ({
      height,
      draw: (top) => {
        const points = [column.left, rightOf(column)].map((x) => [x, top + height / 2] as const);
        marks.push({ kind: 'shape', points });
      },
    }),
    logo: (logo, left) => ({
      height: logo.height,
      draw: (top) => marks.push({ kind: 'logo', logo, left, top }),
    }),
    cut: (rows, { width, margin }) => {
      drawRows(rows, margin);
      return { width, height: Math.ceil(heightOf(rows) + 2 * margin), marks: marks.splice(0) };
    },
  };
}
