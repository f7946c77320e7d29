import type { Weight } from '../fonts';

// Lengths are millimetres, and type sizes points.

export const MM_PER_POINT = 25.4 / 72;

export interface Size {
  width: number;
  height: number;
}

export const PAGE: Size = { width: 210, height: 297 };

/** A vertical strip of the page. */
export interface Column {
  left: number;
  width: number;
}

export const BODY = { left: 17, width: 176, top: 13, bottom: 279 };

export const rightOf = ({ left, width }: Column): number => left + width;

export function inset(
  column: Column,
  { left = 0, right = 0 }: { left?: number; right?: number },
): Column {
  return { left: column.left + left, width: column.width - left - right };
}

export const COLOURS = {
  accent: '#24493C',
  ink: '#26231E',
  muted: '#655F54',
  rule: '#D9D1BF',
  caution: '#8A4B14',
  paper: '#FFFFFF',
};

export const FONT_NAMES: Record<Weight, string> = {
  regular: 'Roboto-Regular',
  medium: 'Roboto-Medium',
};

/** For the browser. The PDF's own font comes first, so that every line looks like its neighbours. */
export const fontFamilyOf = (weight: Weight): string => `${FONT_NAMES[weight]}, sans-serif`;

export interface TextStyle {
  font: Weight;
  size: number;
  /** The height of a line. */
  leading: number;
  colour: string;
}

export const STYLES = {
  title: { font: 'regular', size: 20, leading: 9.5, colour: COLOURS.accent },
  heading: { font: 'medium', size: 12, leading: 6, colour: COLOURS.accent },
  client: { font: 'regular', size: 13, leading: 6.4, colour: COLOURS.ink },
  name: { font: 'medium', size: 10, leading: 4.8, colour: COLOURS.ink },
  body: { font: 'regular', size: 9.5, leading: 4.6, colour: COLOURS.ink },
  detail: { font: 'regular', size: 8, leading: 3.7, colour: COLOURS.muted },
  caption: { font: 'medium', size: 8.5, leading: 3.4, colour: COLOURS.accent },
  warning: { font: 'regular', size: 8.5, leading: 4.2, colour: COLOURS.caution },
  small: { font: 'regular', size: 7.5, leading: 3.6, colour: COLOURS.muted },
} satisfies Record<string, TextStyle>;
