import type { jsPDF } from 'jspdf';
import { inkOf, painterOf } from './document';
import { REPLACEMENT, toPrintable } from './printable';
import type { Row } from './rows';
import { FONT_NAMES, MM_PER_POINT, rightOf, STYLES, type Column, type TextStyle } from './theme';
import { wrap } from './wrap';

/** Roboto's capitals, as a share of the type size. */
const CAP_HEIGHT = 0.71;
/** The first letter decides which way a text runs. */
const STARTS_RIGHT_TO_LEFT = /^\P{L}*(?=\p{L})[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC]/u;

/** What jsPDF knows of an embedded font, and leaves untyped. */
interface FontMetrics {
  characterToGlyph: (code: number) => number;
  /** In thousandths of the type size. */
  widthOfGlyph: (glyph: number) => number;
}

export interface Placement extends Column {
  style: TextStyle;
  align?: 'left' | 'right';
}

/** One line in its place on a page. */
export interface TextLine {
  text: string;
  left: number;
  baseline: number;
  style: TextStyle;
  isRightToLeft: boolean;
}

interface Typesetter {
  isInFont: (text: string) => boolean;
  printable: (text: string) => string;
  measure: (text: string) => number;
}

function typesetter(doc: jsPDF, { font, size }: TextStyle): Typesetter {
  const painter = painterOf(doc);
  const metrics = doc.setFont(FONT_NAMES[font]).getFont().metadata as FontMetrics;
  const glyphOf = (character: string): number => metrics.characterToGlyph(character.charCodeAt(0));
  const isInFont = (text: string): boolean =>
    Array.from(text).every((character) => character.length === 1 && glyphOf(character) !== 0);
  const widthInFont = (text: string): number => {
    let width = 0;
    for (const character of text) width += metrics.widthOfGlyph(glyphOf(character));
    return width / 1000;
  };
  return {
    isInFont,
    printable: (text) => toPrintable(text, { isInFont, canPaint: painter !== undefined }),
    measure: (text) =>
      (painter && !isInFont(text) ? painter.measure(text, font) : widthInFont(text)) *
      size *
      MM_PER_POINT,
  };
}

export function widthOf(doc: jsPDF, text: string, style: TextStyle): number {
  const { printable, measure } = typesetter(doc, style);
  return measure(printable(text));
}

/** True only without a painter, that is on the server. */
export const lacksLetters = (doc: jsPDF, text: string): boolean =>
  !painterOf(doc) && typesetter(doc, STYLES.body).printable(text).includes(REPLACEMENT);

/** A line that the font cannot set becomes one picture, since its parts may run both ways. */
export function drawLine(doc: jsPDF, line: TextLine): void {
  const { text, left, baseline, isRightToLeft } = line;
  const { font, size } = line.style;
  const colour = inkOf(doc, line.style.colour);
  const painter = painterOf(doc);
  if (!painter || typesetter(doc, line.style).isInFont(text)) {
    doc.setFont(FONT_NAMES[font]).setFontSize(size).setTextColor(colour);
    doc.text(text.replaceAll('\u00A0', ' '), left, baseline);
    return;
  }
  const picture = painter.paint({ text, weight: font, size, colour, isRightToLeft });
  const em = size * MM_PER_POINT;
  doc.addImage({
    imageData: picture.png,
    x: left + picture.left * em,
    y: baseline + picture.top * em,
    width: picture.width * em,
    height: picture.height * em,
    // jsPDF's own name for a picture is a short hash of a part of it, which two lines may share.
    alias: JSON.stringify([text, font, size, colour, isRightToLeft]),
    compression: 'FAST',
  });
}

/** One row per wrapped line. A page never ends after the first line or before the last. */
export function textRows(
  doc: jsPDF,
  text: string,
  placement: Placement,
  put: (line: TextLine) => void = (line) => drawLine(doc, line),
): Row[] {
  const { style, align = 'left' } = placement;
  const { printable, measure } = typesetter(doc, style);
  const baseline = (style.leading + style.size * MM_PER_POINT * CAP_HEIGHT) / 2;
  const lines = wrap(printable(text), placement.width, measure);
  const isRightToLeft = STARTS_RIGHT_TO_LEFT.test(text);

  return lines.map((line, index) => ({
    height: style.leading,
    keepWithNext: index < lines.length - 1 && (index === 0 || index === lines.length - 2),
    draw: (top) => {
      const left = align === 'left' ? placement.left : rightOf(placement) - measure(line);
      put({ text: line, left, baseline: top + baseline, style, isRightToLeft });
    },
  }));
}
