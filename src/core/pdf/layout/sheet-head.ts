import type { jsPDF } from 'jspdf';
import { PRIORITY_WEIGHTS } from '@/core/domain/catalogue/scoring';
import type { Letterhead, Sheet, SheetCondition } from '../sheet';
import { gridRows, headingRows, warningRows } from './blocks';
import { brandOf, inkOf } from './document';
import { loadLogo } from './logo';
import { gap, withFigure, withMarker, type Row } from './rows';
import { textRows } from './text';
import { BODY, COLOURS, inset, rightOf, STYLES, type Column } from './theme';

const GRID_COLUMNS = 4;
const LOGO_BOX = { width: 48, height: 17 };

function letterheadRows(doc: jsPDF, letterhead: Letterhead): Row[] {
  const logo = loadLogo(doc, letterhead.logo ?? brandOf(doc).logo, LOGO_BOX);
  const column = inset(BODY, { right: logo ? logo.width + 8 : 0 });
  const lines = [
    ...textRows(doc, letterhead.name, { ...column, style: STYLES.heading }),
    ...textRows(doc, letterhead.details.join('\n'), { ...column, style: STYLES.detail }),
  ];
  if (!logo) return lines.length > 0 ? [...lines, gap(4)] : [];
  const draw = (top: number): void => logo.draw(rightOf(BODY) - logo.width, top);
  return [...withFigure(lines, { height: logo.height, draw }), gap(3)];
}

function drawPriorityDots(doc: jsPDF, weight: number, corner: { left: number; top: number }): void {
  doc
    .setDrawColor(inkOf(doc, COLOURS.accent))
    .setFillColor(inkOf(doc, COLOURS.accent))
    .setLineWidth(0.2);
  for (let dot = 0; dot < PRIORITY_WEIGHTS.HIGH; dot++) {
    const middle = corner.top + STYLES.detail.leading / 2;
    doc.circle(corner.left + 0.9 + dot * 2.3, middle, 0.75, dot < weight ? 'FD' : 'S');
  }
}

function conditionRows(doc: jsPDF, condition: SheetCondition, column: Column): Row[] {
  const { name, priority, weight, warnings } = condition;
  const label = textRows(doc, priority, { ...inset(column, { left: 8 }), style: STYLES.detail });
  return [
    ...textRows(doc, name, { ...column, style: STYLES.name }),
    ...withMarker(label, (top) => drawPriorityDots(doc, weight, { left: column.left, top })),
    ...warningRows(doc, warnings, column),
  ];
}

/** Everything above the products: salon, title, facts, the client's skin and the notes. */
export function headRows(doc: jsPDF, sheet: Sheet): Row[] {
  const { letterhead, title, clientName, facts, conditions, notes } = sheet;
  const noteRows = warningRows(doc, notes.entries, BODY);
  const factRows = gridRows(
    facts,
    Math.max(GRID_COLUMNS, facts.length),
    ({ label, value }, column) => [
      ...textRows(doc, label, { ...column, style: STYLES.small }),
      ...textRows(doc, value, { ...column, style: STYLES.body }),
    ],
  );
  const grid = gridRows(conditions.entries, GRID_COLUMNS, (entry, column) =>
    conditionRows(doc, entry, column),
  );
  return [
    ...(letterhead ? letterheadRows(doc, letterhead) : []),
    ...textRows(doc, title, { ...BODY, style: STYLES.title }),
    ...textRows(doc, clientName, { ...BODY, style: STYLES.client }),
    gap(2),
    ...factRows,
    gap(1),
    ...(grid.length > 0 ? [...headingRows(doc, conditions.heading), ...grid] : []),
    ...(noteRows.length > 0 ? [...headingRows(doc, notes.heading), ...noteRows] : []),
  ];
}
