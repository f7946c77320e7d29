import type { jsPDF } from 'jspdf';
import type { Sheet } from '../sheet';
import { drawRule } from './blocks';
import { paginate } from './paginate';
import { beside, drawRows, gap, keptTogether } from './rows';
import { headRows } from './sheet-head';
import { routineRows } from './sheet-routine';
import { sectionRows } from './sheet-section';
import { textRows } from './text';
import { BODY, inset, STYLES } from './theme';

type PageLabel = (page: number, pages: number) => string;

function drawFooter(doc: jsPDF, name: string, pageLabel: string): void {
  const half = BODY.width / 2;
  const style = STYLES.small;
  drawRule(doc, BODY, BODY.bottom + 3);
  const rows = beside([
    textRows(doc, name, { ...inset(BODY, { right: half }), style }),
    textRows(doc, pageLabel, { ...inset(BODY, { left: half }), style, align: 'right' }),
  ]);
  drawRows(rows, BODY.bottom + 4.5);
}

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

  const pages = paginate(rows, BODY.bottom - BODY.top);
  pages.forEach((page, index) => {
    if (index > 0) doc.addPage();
    drawRows(page, BODY.top);
    drawFooter(doc, sheet.name, labelPage(index + 1, pages.length));
  });
}
