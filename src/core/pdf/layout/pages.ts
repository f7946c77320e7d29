import type { jsPDF } from 'jspdf';
import { ownNameOf } from '@/core/domain/brand/brand';
import { drawRule } from './blocks';
import { brandOf } from './document';
import { paginate } from './paginate';
import { beside, drawRows, type Row } from './rows';
import { textRows } from './text';
import { BODY, inset, STYLES } from './theme';

export type PageLabel = (page: number, pages: number) => string;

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

/** Fills A4 pages, each with the document's name and its number at the foot. */
export function drawPages(
  doc: jsPDF,
  rows: readonly Row[],
  { name, labelPage }: { name: string; labelPage: PageLabel },
): void {
  const pages = paginate(rows, BODY.bottom - BODY.top);
  const footer = [ownNameOf(brandOf(doc)), name].filter(Boolean).join(' · ');
  pages.forEach((page, index) => {
    if (index > 0) doc.addPage();
    drawRows(page, BODY.top);
    drawFooter(doc, footer, labelPage(index + 1, pages.length));
  });
}
