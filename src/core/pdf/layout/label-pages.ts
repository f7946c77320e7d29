import type { jsPDF } from 'jspdf';
import type { Piece } from './label-pen';
import type { Point, Shape } from './label-symbols';
import { BLACK, STROKE } from './label-theme';
import { drawLine } from './text';
import { COLOURS, PAGE, type Size } from './theme';

const ON_A4 = { margin: 18, gutter: 7 };

function addPage(doc: jsPDF, { width, height }: Size): void {
  doc.addPage([width, height], width > height ? 'landscape' : 'portrait');
}

function drawShape(doc: jsPDF, { points, fill }: Shape, [left, top]: Point): void {
  doc.setDrawColor(BLACK).setLineWidth(STROKE).setLineJoin('round');
  doc.setFillColor(fill === 'ink' ? BLACK : COLOURS.paper);
  doc.path(
    points.map(([x, y], index) => ({ op: index === 0 ? 'm' : 'l', c: [left + x, top + y] })),
  );
  if (fill) doc.close().fillStroke();
  else doc.stroke();
}

function drawPiece(doc: jsPDF, { marks }: Piece, corner: Point): void {
  const [left, top] = corner;
  for (const mark of marks) {
    if (mark.kind === 'shape') drawShape(doc, mark, corner);
    else if (mark.kind === 'logo') mark.logo.draw(left + mark.left, top + mark.top);
    else drawLine(doc, { ...mark, left: left + mark.left, baseline: top + mark.baseline });
  }
}

/** Each piece is a page of its own length, after which the printer cuts. */
export function drawOnRoll(doc: jsPDF, pieces: readonly Piece[]): void {
  for (const piece of pieces) {
    addPage(doc, piece);
    drawPiece(doc, piece, [0, 0]);
  }
  // A document starts with a page, before any length is known.
  doc.deletePage(1);
}

/** Pieces lie side by side while the page has room, with lines to cut along. */
export function drawOnA4(doc: jsPDF, pieces: readonly Piece[]): void {
  const { margin, gutter } = ON_A4;
  let left = margin;
  for (const piece of pieces) {
    if (left + piece.width > PAGE.width - margin) {
      addPage(doc, PAGE);
      left = margin;
    }
    drawPiece(doc, piece, [left, margin]);
    doc.setDrawColor(COLOURS.muted).setLineWidth(0.1).setLineDashPattern([1, 1], 0);
    doc.rect(left, margin, piece.width, piece.height, 'S').setLineDashPattern([], 0);
    left += piece.width + gutter;
  }
}
