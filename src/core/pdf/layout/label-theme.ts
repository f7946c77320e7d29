import type { TextStyle } from './theme';

/** What a label or a card may take. Its length follows its content. */
export interface Panel {
  width: number;
  maxHeight: number;
  margin: number;
  type: Record<'title' | 'date' | 'strong' | 'text', TextStyle>;
  /** It leaves out the rules, the day of mixing, and the words that the hourglass stands for. */
  isTerse: boolean;
}

/** A thermal printer has no greys. */
export const BLACK = '#000000';

export const STROKE = 0.18;

const style = (font: TextStyle['font'], size: number): TextStyle => ({
  font,
  size,
  leading: size * 0.42,
  colour: BLACK,
});

const typeOf = (text: number, date: number, title: number): Panel['type'] => ({
  title: style('medium', title),
  date: style('medium', date),
  strong: style('medium', text),
  text: style('regular', text),
});

/** The margin clears the edges of a 62 mm roll, which a label printer cannot reach. */
const ROLL = { width: 62, margin: 3 };

export const PANELS = {
  full: { ...ROLL, maxHeight: 100, type: typeOf(6, 8, 10), isTerse: false },
  small: { ...ROLL, maxHeight: 30, type: typeOf(6, 7, 7), isTerse: true },
  cardOnA4: { width: 105, margin: 7, maxHeight: 148, type: typeOf(9, 9, 9), isTerse: false },
} satisfies Record<string, Panel>;

export const LOGO_BOX = { width: 36, height: 9 };
