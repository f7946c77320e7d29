import type { PdfFonts } from './fonts';
import { describeLabel, type LabelSource } from './label-content';
import { createDocument } from './layout/document';
import { drawLabel } from './layout/label-pages';
import { PAPERS, type LabelPaper } from './layout/label-theme';

export interface LabelPdfInput extends LabelSource {
  paper: LabelPaper;
  fonts: PdfFonts;
}

/** A jar's label, and a card for what does not fit on it. The same input gives the same bytes. */
export function renderLabelPdf(input: LabelPdfInput): Uint8Array<ArrayBuffer> {
  const { batch, translator, fonts } = input;
  const label = describeLabel(input);
  const paper = PAPERS[input.paper];
  const doc = createDocument({
    title: label.name,
    locale: translator.locale,
    uuid: batch.uuid,
    date: batch.createdDate,
    page: paper.page,
    fonts,
  });
  // A label that a print dialog scales to its paper no longer fits its jar.
  doc.viewerPreferences({ PrintScaling: 'None' });
  drawLabel(doc, label, paper);
  return new Uint8Array(doc.output('arraybuffer'));
}
