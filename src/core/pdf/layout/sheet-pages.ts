import type { jsPDF } from 'jspdf';
import type { Sheet } from '../sheet';
import { drawPages, type PageLabel } from './pages';
import { gap, keptTogether } from './rows';
import { headRows } from './sheet-head';
import { routineRows } from './sheet-routine';
import { sectionRows } from './sheet-section';
import { textRows } from './text';
import { BODY, STYLES } from './theme';

export function drawSheet(doc: jsPDF, sheet: Sheet, labelPage: PageLabel): void {
  const rows = [
    ...headRows(doc, sheet),
    ...sheet.sections.flatMap((section) => sectionRows(doc, section)),
    ...(sheet.routine ? routineRows(doc, sheet.routine) : []),
  ];
  const smallPrint = textRows(doc, sheet.smallPrint, { ...BODY, style: STYLES.small });
  // The small print takes the last lines along, so that it never has a page to itself.
  if (smallPrint.length > 0)
    rows.push(...keptTogether([...rows.splice(-1), gap(3), ...smallPrint]));

  drawPages(doc, rows, { name: sheet.name, labelPage });
}
