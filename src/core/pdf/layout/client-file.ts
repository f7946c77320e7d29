import type { jsPDF } from 'jspdf';
import { pointsOf, SIGNATURE_BOX } from '@/core/domain/consent/signature';
import type { Entry } from '../client-file/section';
import type { Fact } from '../sheet';
import { headingRows } from './blocks';
import { loadLogo } from './logo';
import { drawPages, type PageLabel } from './pages';
import { beside, gap, keptWithNext, withFigure, type Row } from './rows';
import { textRows } from './text';
import { BODY, COLOURS, inset, STYLES } from './theme';

export interface ClientFile {
  title: string;
  salon: string;
  clientName: string;
  lead: string;
  footer: string;
  sections: { heading: string; entries: Entry[] }[];
}

const LABELS = { left: BODY.left, width: 40 };
const VALUES = inset(BODY, { left: LABELS.width + 4 });
const SIGNATURE_WIDTH = 75;
const PICTURE_BOX = { width: 110, height: 75 };

const LINE_STYLES = { heading: STYLES.name, warning: STYLES.warning, paragraph: STYLES.body };

const labelRows = (doc: jsPDF, label: string): Row[] =>
  textRows(doc, label, { ...LABELS, style: { ...STYLES.detail, leading: STYLES.body.leading } });

function factRows(doc: jsPDF, { label, value }: Fact): Row[] {
  // A line at a time, since one text holds only so many line breaks.
  const lines = value
    .split('\n')
    .flatMap((line) => textRows(doc, line, { ...VALUES, style: STYLES.body }));
  return lines.length > 0 ? [...beside([labelRows(doc, label), lines]), gap(1.2)] : [];
}

function signatureRows(doc: jsPDF, { label, value }: NonNullable<Entry['signature']>): Row[] {
  if (value.kind === 'typed') return factRows(doc, { label, value: value.name });
  const scale = SIGNATURE_WIDTH / SIGNATURE_BOX.width;
  const draw = (top: number): void => {
    doc.saveGraphicsState();
    doc.setDrawColor(COLOURS.ink).setLineWidth(0.35).setLineCap('round').setLineJoin('round');
    for (const stroke of value.strokes) {
      for (const [index, { x, y }] of pointsOf(stroke).entries()) {
        doc[index === 0 ? 'moveTo' : 'lineTo'](VALUES.left + x * scale, top + y * scale);
      }
      doc.stroke();
    }
    doc.restoreGraphicsState();
  };
  return withFigure(labelRows(doc, label), { height: SIGNATURE_BOX.height * scale, draw });
}

function entryRows(doc: jsPDF, { heading, text = [], facts, signature, picture }: Entry): Row[] {
  const title = textRows(doc, heading, {
    ...BODY,
    style: { ...STYLES.name, colour: COLOURS.accent },
  });
  const wording = text.flatMap(({ kind, text: line }) => {
    const rows = textRows(doc, line, { ...BODY, style: LINE_STYLES[kind] });
    return kind === 'heading' ? keptWithNext(rows) : [...rows, gap(1.5)];
  });
  const image = loadLogo(doc, picture ?? null, PICTURE_BOX);
  const stated = facts.flatMap((fact) => factRows(doc, fact));
  return [
    ...keptWithNext([...title, gap(1)]),
    ...wording,
    // A signature never stands on a page apart from the answers that it signs.
    ...(signature ? [...keptWithNext(stated), ...signatureRows(doc, signature)] : stated),
    ...(image ? [{ height: image.height, draw: (top: number) => image.draw(BODY.left, top) }] : []),
    gap(3),
  ];
}

export function drawClientFile(doc: jsPDF, file: ClientFile, labelPage: PageLabel): void {
  const rows = [
    ...textRows(doc, file.salon, { ...BODY, style: STYLES.detail }),
    gap(3),
    ...textRows(doc, file.title, { ...BODY, style: STYLES.title }),
    ...textRows(doc, file.clientName, { ...BODY, style: STYLES.client }),
    ...textRows(doc, file.lead, { ...BODY, style: STYLES.detail }),
    ...file.sections.flatMap(({ heading, entries }) => [
      ...headingRows(doc, heading),
      ...entries.flatMap((entry) => entryRows(doc, entry)),
    ]),
  ];
  drawPages(doc, rows, { name: file.footer, labelPage });
}
