import type { jsPDF } from 'jspdf';
import type { SheetRoutine } from '../sheet';
import { gridRows, headingRows } from './blocks';
import { beside, gap, type Row } from './rows';
import { textRows, widthOf } from './text';
import { inset, STYLES, type Column } from './theme';

const NUMBER_STYLE = { ...STYLES.caption, leading: STYLES.body.leading };

function stepRows(doc: jsPDF, steps: readonly string[], column: Column): Row[] {
  const indent = widthOf(doc, String(steps.length), NUMBER_STYLE) + 2.5;
  return steps.flatMap((step, index) =>
    beside([
      textRows(doc, String(index + 1), { ...column, style: NUMBER_STYLE }),
      textRows(doc, step, { ...inset(column, { left: indent }), style: STYLES.body }),
    ]),
  );
}

/** Morning, evening and the facts of use, side by side. */
export function routineRows(doc: jsPDF, { heading, times, facts }: SheetRoutine): Row[] {
  const captioned = (caption: string, column: Column, rows: Row[]): Row[] => [
    ...textRows(doc, caption, { ...column, style: STYLES.caption }),
    gap(1),
    ...rows,
  ];
  const cells = [
    ...times.map(
      (time) => (column: Column) =>
        captioned(time.heading, column, stepRows(doc, time.steps, column)),
    ),
    (column: Column) =>
      facts.flatMap(({ label, value }, index) => [
        ...(index > 0 ? [gap(1.5)] : []),
        ...captioned(label, column, textRows(doc, value, { ...column, style: STYLES.body })),
      ]),
  ];
  return [...headingRows(doc, heading), ...gridRows(cells, 3, (cell, column) => cell(column))];
}
