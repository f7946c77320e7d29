import type { jsPDF } from 'jspdf';
import {
  beside,
  decorated,
  gap,
  heightOf,
  keptWithNext,
  stacked,
  withMarker,
  type Row,
} from './rows';
import { inkOf } from './document';
import { textRows, widthOf } from './text';
import { BODY, COLOURS, inset, rightOf, STYLES, type Column } from './theme';

const GUTTER = 3;

export function drawRule(doc: jsPDF, column: Column, y: number): void {
  doc.setDrawColor(COLOURS.rule).setLineWidth(0.2).line(column.left, y, rightOf(column), y);
}

/** A heading with a hairline that runs on to the margin. It stays with what follows. */
export function headingRows(doc: jsPDF, text: string): Row[] {
  const style = STYLES.heading;
  const rest = inset(BODY, { left: widthOf(doc, text, style) + GUTTER });
  const lines = withMarker(textRows(doc, text, { ...BODY, style }), (top) => {
    if (rest.width > 0) drawRule(doc, rest, top + style.leading / 2 + 0.3);
  });
  return [gap(3.4), ...keptWithNext([...lines, gap(1.2)])];
}

/** Fills a grid from left to right. */
export function gridRows<Item>(
  items: readonly Item[],
  across: number,
  rowsOf: (item: Item, column: Column) => Row[],
): Row[] {
  const pitch = (BODY.width + GUTTER) / across;
  const rows: Row[] = [];
  for (let start = 0; start < items.length; start += across) {
    const cells = items.slice(start, start + across).map((item, index) => {
      const column = { left: BODY.left + index * pitch, width: pitch - GUTTER };
      return rowsOf(item, column);
    });
    const fitsPage = cells.every((cell) => heightOf(cell) <= BODY.bottom - BODY.top);
    if (start > 0) rows.push(gap(2.5));
    rows.push(...beside(fitsPage ? cells.map((cell) => [stacked(cell)]) : cells));
  }
  return rows;
}

function drawWarningSign(doc: jsPDF, left: number, top: number): void {
  const middle = left + 1.5;
  doc.setDrawColor(COLOURS.caution).setLineWidth(0.22).setLineJoin('round');
  doc.triangle(left, top + 3.3, middle, top + 0.7, left + 3, top + 3.3, 'S');
  doc.line(middle, top + 1.6, middle, top + 2.45).line(middle, top + 2.7, middle, top + 2.95);
}

export function warningRows(doc: jsPDF, warnings: readonly string[], column: Column): Row[] {
  const placement = { ...inset(column, { left: 4.4 }), style: STYLES.warning };
  return warnings.flatMap((warning) =>
    withMarker(textRows(doc, warning, placement), (top) => drawWarningSign(doc, column.left, top)),
  );
}

/** The consultant's own words, set off by a line in the margin that follows them across pages. */
export function commentRows(doc: jsPDF, comment: string, column: Column): Row[] {
  const lines = textRows(doc, comment, { ...inset(column, { left: 3.5 }), style: STYLES.body });
  if (lines.length === 0) return [];
  const marked = lines.map((line) =>
    decorated(line, (top) => {
      // A hair longer than its row, or viewers show a seam between two rows.
      doc
        .setFillColor(inkOf(doc, COLOURS.accent))
        .rect(column.left, top, 0.5, line.height + 0.1, 'F');
    }),
  );
  return [...keptWithNext([gap(1.2)]), ...marked];
}
