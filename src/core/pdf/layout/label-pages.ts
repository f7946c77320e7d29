import type { jsPDF } from 'jspdf';
import type { Label } from '../label-content';
import { columnOf, layOutFace, partRows, roomIn } from './label-face';
import type { Panel, Paper } from './label-theme';
import { paginate } from './paginate';
import { drawRows, gap, heightOf, type Row } from './rows';
import { textRows } from './text';
import { COLOURS } from './theme';

function drawCuttingLine(doc: jsPDF, { left, top, width, height }: Panel): void {
  doc.setDrawColor(COLOURS.muted).setLineWidth(0.1).setLineDashPattern([1, 1], 0);
  doc.rect(left, top, width, height, 'S');
}

/** Every card names its batch, so that it finds its way back to the jar. */
function dealCards(doc: jsPDF, label: Label, rows: readonly Row[], panel: Panel): Row[][] {
  const head = (card: number, cards: number): Row[] => {
    const text = `${label.name} · ${label.nameCard(card, cards)}`;
    return [...textRows(doc, text, { ...columnOf(panel), style: panel.type.strong }), gap(0.5)];
  };
  // There are never more cards than rows, so no head is longer than this one.
  const cards = paginate(rows, roomIn(panel) - heightOf(head(rows.length, rows.length)));
  return cards.map((card, index) => [...head(index + 1, cards.length), ...card]);
}

export function drawLabel(doc: jsPDF, label: Label, paper: Paper): void {
  const draw = (rows: readonly Row[], panel: Panel): void => {
    drawRows(rows, panel.top + panel.margin);
    if (paper.isCutByHand) drawCuttingLine(doc, panel);
  };
  const face = layOutFace(doc, label, paper.label);
  // The facts alone overflow only if their texts were edited into essays. They then run on.
  const [onLabel = [], ...runOn] = paginate(face.rows, roomIn(paper.label));
  draw(onLabel, paper.label);

  const rest = face.overflow.flatMap((part) => partRows(doc, part, paper.card));
  const cards = rest.length > 0 ? dealCards(doc, label, rest, paper.card) : [];
  cards.forEach((card, index) => {
    if (index > 0 || !paper.isCutByHand) doc.addPage();
    draw(card, { ...paper.card, height: heightOf(card) + 2 * paper.card.margin });
  });
  for (const rows of runOn) {
    doc.addPage();
    draw(rows, paper.label);
  }
}
