import { LABEL_PARTS, type Label, type LabelPart } from '../label-content';
import type { Pen } from './label-pen';
import { HAND_AND_BOOK, HOURGLASS, SYMBOL_GRID, type LabelSymbol } from './label-symbols';
import type { Panel } from './label-theme';
import type { Logo } from './logo';
import { beside, gap, heightOf, keptTogether, keptWithNext, withFigure, type Row } from './rows';
import { inset, type Column } from './theme';

const SPACE = 0.8;
const CONTENT_WIDTH = 13;

export const columnOf = ({ width, margin }: Panel): Column => ({
  left: margin,
  width: width - 2 * margin,
});

export const roomIn = (panel: Panel): number => panel.maxHeight - 2 * panel.margin;

/** A part under its heading. Each of its paragraphs stays on one card, if it can. */
export function partRows(pen: Pen, part: Label['parts'][LabelPart], panel: Panel): Row[] {
  const column = columnOf(panel);
  const style = panel.type.text;
  const paragraphs = part.text
    .split('\n')
    .map((paragraph) => keptTogether(pen.text(paragraph, { ...column, style })));
  const heading = pen.text(part.heading, { ...column, style: panel.type.strong });
  return [
    gap(style.leading / 3),
    ...keptWithNext(heading),
    ...paragraphs.flatMap((rows, index) =>
      index === 0 ? rows : [gap(style.leading / 5), ...rows],
    ),
  ];
}

/** Sets a symbol before some rows, which are centred on it if they are lower. */
function afterSymbol(
  pen: Pen,
  { symbol, height, column }: { symbol: LabelSymbol; height: number; column: Column },
  rowsOf: (rest: Column) => Row[],
): Row[] {
  const rows = rowsOf(inset(column, { left: (symbol.width * height) / SYMBOL_GRID + 1.2 }));
  const slack = Math.max(0, height - heightOf(rows));
  return withFigure([gap(slack / 2), ...rows], pen.symbol(symbol, column.left, height));
}

/** What never leaves the jar: the date, the content and the batch. */
function factRows(pen: Pen, label: Label, panel: Panel): Row[] {
  const { type, isTerse } = panel;
  const column = columnOf(panel);
  const height = isTerse ? 3.6 : 5.6;
  const dateAndContent = afterSymbol(pen, { symbol: HOURGLASS, height, column }, (rest) => [
    ...(isTerse ? [] : pen.text(label.bestBefore.words, { ...rest, style: type.text })),
    ...beside([
      pen.text(label.bestBefore.date, {
        ...inset(rest, { right: CONTENT_WIDTH }),
        style: type.date,
      }),
      pen.text(label.content, {
        ...inset(rest, { left: rest.width - CONTENT_WIDTH }),
        style: type.date,
        align: 'right',
      }),
    ]),
  ]);
  return [
    ...dateAndContent,
    gap(isTerse ? SPACE / 2 : SPACE),
    ...pen.text(label.numbers, { ...column, style: type.text }),
    ...(isTerse ? [] : pen.text(label.mixedOn, { ...column, style: type.text })),
  ];
}

interface Face {
  rows: Row[];
  /** The parts that go on the card. */
  overflow: LabelPart[];
  hasLogo: boolean;
}

/** Keeps each part whole: it is on the label if there is room, and otherwise on the card. */
export function layOutFace(pen: Pen, label: Label, panel: Panel, logo: Logo | undefined): Face {
  const { parts } = label;
  const { type, isTerse } = panel;
  const column = columnOf(panel);
  const present = LABEL_PARTS.filter((part) => parts[part].text.trim() !== '');
  const divider = isTerse ? gap(SPACE / 2) : pen.rule(column, 3 * SPACE);
  const facts = factRows(pen, label, panel);
  const rowsOf: Record<LabelPart, Row[]> = {
    PDF_CLIENT_NAME: pen.text(parts.PDF_CLIENT_NAME.text, { ...column, style: type.title }),
    PDF_PRECAUTIONS: partRows(pen, parts.PDF_PRECAUTIONS, panel),
    PDF_INGREDIENTS: partRows(pen, parts.PDF_INGREDIENTS, panel),
    PDF_SALON: [divider, ...pen.text(parts.PDF_SALON.text, { ...column, style: type.text })],
  };
  const pointerRows = (overflow: readonly LabelPart[]): Row[] => [
    gap(SPACE),
    ...afterSymbol(pen, { symbol: HAND_AND_BOOK, height: 5, column }, (rest) =>
      pen.text(label.pointTo(overflow), { ...rest, style: type.strong }),
    ),
  ];

  function faceWith(kept: readonly LabelPart[]): Face {
    const overflow = present.filter((part) => !kept.includes(part));
    const ifKept = (part: LabelPart): Row[] => (kept.includes(part) ? rowsOf[part] : []);
    const isHeadline = !kept.includes('PDF_CLIENT_NAME');
    const rows = [
      ...ifKept('PDF_CLIENT_NAME'),
      ...pen.text(label.productFunction, {
        ...column,
        style: isHeadline ? type.date : type.strong,
      }),
      divider,
      ...facts,
      ...ifKept('PDF_PRECAUTIONS'),
      ...ifKept('PDF_INGREDIENTS'),
      ...(overflow.length > 0 ? pointerRows(overflow) : []),
      ...ifKept('PDF_SALON'),
    ];
    return { rows, overflow, hasLogo: false };
  }
  const fits = ({ rows }: Face): boolean => heightOf(rows) <= roomIn(panel);

  let face = faceWith(present);
  if (!fits(face)) {
    const kept: LabelPart[] = [];
    for (const part of present) if (fits(faceWith([...kept, part]))) kept.push(part);
    face = faceWith(kept);
  }
  if (!logo) return face;
  const rows = [pen.logo(logo, column.left), gap(2 * SPACE), ...face.rows];
  const withLogo = { ...face, rows, hasLogo: true };
  return fits(withLogo) ? withLogo : face;
}
