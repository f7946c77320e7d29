import { PAGE, type Size, type TextStyle } from './theme';

/** A piece of paper that is cut out or torn off, and where it lies on its page. */
export interface Panel extends Size {
  left: number;
  top: number;
  margin: number;
  type: Record<'title' | 'strong' | 'text', TextStyle>;
}

export interface Paper {
  page: Size;
  label: Panel;
  card: Panel;
  /** The label and the first card share a page, with lines to cut along. */
  isCutByHand: boolean;
}

/** A thermal printer has no greys. */
const BLACK = '#000000';

const typeOfSize = (size: number): Panel['type'] => ({
  title: { font: 'medium', size: size * 1.5, leading: size * 0.62, colour: BLACK },
  strong: { font: 'medium', size, leading: size * 0.42, colour: BLACK },
  text: { font: 'regular', size, leading: size * 0.42, colour: BLACK },
});

/** The margin clears the edges of a 62 mm roll, which a label printer cannot reach. */
const LABEL: Panel = { left: 0, top: 0, width: 62, height: 50, margin: 3, type: typeOfSize(6) };

export const PAPERS = {
  ROLL: { page: LABEL, label: LABEL, card: LABEL, isCutByHand: false },
  A4: {
    page: PAGE,
    label: { ...LABEL, left: 18, top: 18 },
    card: { left: 87, top: 18, width: 105, height: 148, margin: 7, type: typeOfSize(9) },
    isCutByHand: true,
  },
} satisfies Record<string, Paper>;

export type LabelPaper = keyof typeof PAPERS;
