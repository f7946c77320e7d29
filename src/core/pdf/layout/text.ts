import type { jsPDF } from 'jspdf';
import { toPrintable } from './printable';
import type { Row } from './rows';
import { FONT_NAMES, rightOf, type Column, type TextStyle } from './theme';
import { wrap } from './wrap';

const MM_PER_POINT = 25.4 / 72;
/** Roboto's capitals, as a share of the type size. */
const CAP_HEIGHT = 0.71;

/** What jsPDF knows of an embedded font, and leaves untyped. */
interface FontMetrics {
  characterToGlyph: (code: number) => number;
  /** In thousandths of the type size. */
  widthOfGlyph: (glyph: number) => number;
}

interface Placement extends Column {
  style: TextStyle;
  align?: 'left' | 'right';
}

function typesetter(doc: jsPDF, { font, size }: TextStyle) {
  const metrics = doc.setFont(FONT_NAMES[font]).getFont().metadata as FontMetrics;
  const glyphOf = (character: string): number => metrics.characterToGlyph(character.charCodeAt(0));
  return {
    printable: (text: string): string =>
      toPrintable(text, (character) => character.length === 1 && glyphOf(character) !== 0),
    measure: (text: string): number => {
      let width = 0;
      for (const character of text) width += metrics.widthOfGlyph(glyphOf(character));
      return (width / 1000) * size * MM_PER_POINT;
    },
  };
}

export function widthOf(doc: jsPDF, text: string, style: TextStyle): number {
  const { printable, measure } = typesetter(doc, style);
  return measure(printable(text));
}

/** One row per wrapped line. A page never ends after the first line or before the last. */
export function textRows(doc: jsPDF, text: string, placement: Placement): Row[] {
  const { style, align = 'left' } = placement;
  const { printable, measure } = typesetter(doc, style);
  const baseline = (style.leading + style.size * MM_PER_POINT * CAP_HEIGHT) / 2;
  const lines = wrap(printable(text), placement.width, measure);

  return lines.map((line, index) => ({
    height: style.leading,
    keepWithNext: index < lines.length - 1 && (index === 0 || index === lines.length - 2),
    draw: (top) => {
      const left = align === 'left' ? placement.left : rightOf(placement) - measure(line);
      doc.setFont(FONT_NAMES[style.font]).setFontSize(style.size).setTextColor(style.colour);
      doc.text(line.replaceAll('\u00A0', ' '), left, top + baseline);
    },
  }));
}
