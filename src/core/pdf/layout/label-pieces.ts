import type { jsPDF } from 'jspdf';
import type { Label, LabelPart } from '../label-content';
import { columnOf, layOutFace, partRows, roomIn } from './label-face';
import { createPen, type Pen, type Piece } from './label-pen';
import { LOGO_BOX, type Panel } from './label-theme';
import { loadLogo } from './logo';
import { paginate } from './paginate';
import { gap, heightOf, type Row } from './rows';

interface Stationery {
  label: Panel;
  card: Panel;
  logo: string | null;
}

export interface LabelLayout {
  /** The label, and then its cards. */
  pieces: Piece[];
  onCard: LabelPart[];
  lacksRoomForLogo: boolean;
}

/** Every card names its batch, so that it finds its way back to the jar. */
function dealCards(pen: Pen, label: Label, rows: readonly Row[], panel: Panel): Row[][] {
  if (rows.length === 0) return [];
  const head = (card: number, cards: number): Row[] => {
    const text = `${label.name} · ${label.nameCard(card, cards)}`;
    return [...pen.text(text, { ...columnOf(panel), style: panel.type.strong }), gap(0.5)];
  };
  // There are never more cards than rows, so no head is longer than this one.
  const cards = paginate(rows, roomIn(panel) - heightOf(head(rows.length, rows.length)));
  return cards.map((card, index) => [...head(index + 1, cards.length), ...card]);
}

export function layOutPieces(doc: jsPDF, label: Label, stationery: Stationery): LabelLayout {
  const pen = createPen(doc);
  const logo = loadLogo(doc, stationery.logo, LOGO_BOX);
  const face = layOutFace(pen, label, stationery.label, logo);
  const rest = face.overflow.flatMap((part) => partRows(pen, label.parts[part], stationery.card));
  // The facts alone overflow only if their texts were edited into essays. They then run on.
  const labels = paginate(face.rows, roomIn(stationery.label));
  const cards = dealCards(pen, label, rest, stationery.card);
  return {
    pieces: [
      ...labels.map((rows) => pen.cut(rows, stationery.label)),
      ...cards.map((rows) => pen.cut(rows, stationery.card)),
    ],
    onCard: face.overflow,
    lacksRoomForLogo: logo !== undefined && !face.hasLogo,
  };
}
