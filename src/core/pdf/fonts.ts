export type Weight = 'regular' | 'medium';

export interface Lettering {
  text: string;
  weight: Weight;
  /** In points. */
  size: number;
  colour: string;
  isRightToLeft: boolean;
}

/** A picture of a line. Its measures are shares of the type size, from the start of the baseline. */
export interface PaintedLine {
  png: string;
  left: number;
  top: number;
  width: number;
  height: number;
}

/** Sets what the embedded font lacks, with the device's own fonts. */
export interface Painter {
  /** As a share of the type size. */
  measure: (text: string, weight: Weight) => number;
  paint: (lettering: Lettering) => PaintedLine;
}

/** TrueType files, each as base 64 or as a string of bytes: jsPDF reads both. */
export interface PdfFonts extends Record<Weight, string> {
  /** Only a browser has one. */
  painter?: Painter;
}
