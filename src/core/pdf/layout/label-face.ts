import type { jsPDF } from 'jspdf';
import type { Label, LabelPart } from '../label-content';
import type { Fact } from '../sheet';
import type { Panel } from './label-theme';
import { beside, gap, heightOf, keptTogether, keptWithNext, type Row } from './rows';
import { textRows, widthOf } from './text';
import { inset, type Column } from './theme';

const SPACE = 0.9;

export const columnOf = (panel: Panel): Column =>
  inset(panel, { left: panel.margin, right: panel.margin });

export const roomIn = (panel: Panel): number => panel.height - 2 * panel.margin;

/** The first fact is the one to see at a glance. */
function factRows(doc: jsPDF, facts: readonly Fact[], panel: Panel): Row[] {
  const { strong, text } = panel.type;
  const column = columnOf(panel);
  const widest = Math.max(...facts.map(({ label }) => widthOf(doc, label, strong)));
  const width = Math.min(widest + 0.1, column.width / 2);
  return facts.flatMap(({ label, value }, index) => {
    const style = index === 0 ? strong : text;
    return beside([
      textRows(doc, label, { left: column.left, width, style }),
      textRows(doc, value, { ...inset(column, { left: width + 2 }), style }),
    ]);
  });
}

/** A part under its name. Each of its paragraphs stays on one card, if it can. */
export function partRows(doc: jsPDF, { name, text }: LabelPart, panel: Panel): Row[] {
  const column = columnOf(panel);
  const style = panel.type.text;
  const paragraphs = text
    .split('\n')
    .map((paragraph) => keptTogether(textRows(doc, paragraph, { ...column, style })));
  return [
    gap(style.leading / 3),
    ...keptWithNext(textRows(doc, name, { ...column, style: panel.type.strong })),
    ...paragraphs.flatMap((rows, index) =>
      index === 0 ? rows : [gap(style.leading / 5), ...rows],
    ),
  ];
}

interface Face {
  rows: Row[];
  /** The parts that go on the card. */
  overflow: LabelPart[];
}

/** Keeps each part whole: it is on the label if there is room, and otherwise on the card. */
export function layOutFace(doc: jsPDF, label: Label, panel: Panel): Face {
  const { title, salon, precautions, ingredients } = label;
  const column = columnOf(panel);
  const line = (text: string, style: keyof Panel['type']): Row[] =>
    textRows(doc, text, { ...column, style: panel.type[style] });
  const byImportance = [title, salon, precautions, ingredients].filter(({ text }) => text !== '');

  function faceWith(kept: readonly LabelPart[]): Face {
    const overflow = byImportance.filter((part) => !kept.includes(part));
    const ifKept = (part: LabelPart, rows: Row[]): Row[] => (kept.includes(part) ? rows : []);
    const rows = [
      ...ifKept(title, [...line(title.text, 'title'), gap(SPACE)]),
      ...factRows(doc, label.facts, panel),
      ...ifKept(precautions, partRows(doc, precautions, panel)),
      ...ifKept(ingredients, partRows(doc, ingredients, panel)),
      ...(overflow.length > 0 ? [gap(SPACE), ...line(label.pointTo(overflow), 'strong')] : []),
      ...ifKept(salon, [gap(SPACE), ...line(salon.text, 'text')]),
    ];
    return { rows, overflow };
  }
  const fits = (kept: readonly LabelPart[]): boolean =>
    heightOf(faceWith(kept).rows) <= roomIn(panel);

  if (fits(byImportance)) return faceWith(byImportance);
  const kept: LabelPart[] = [];
  for (const part of byImportance) if (fits([...kept, part])) kept.push(part);
  return faceWith(kept);
}
