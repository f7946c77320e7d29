export type LabelPaper = 'ROLL' | 'A4';

export const LABEL_SIZES = ['AUTO', 'FULL', 'SMALL'] as const;

export interface LabelChoices {
  size: (typeof LABEL_SIZES)[number];
  hasLogo: boolean;
}

export const DEFAULT_LABEL_CHOICES: LabelChoices = { size: 'AUTO', hasLogo: true };

/** A 15 ml jar, even an overfilled one, and no 30 ml jar. */
const SMALL_JAR_ML = 20;

export const isSmallLabel = ({ size }: LabelChoices, millilitres: number): boolean =>
  size === 'AUTO' ? millilitres <= SMALL_JAR_ML : size === 'SMALL';
