import type { jsPDF } from 'jspdf';
import { isSmallLabel, type LabelChoices, type LabelPaper } from '@/core/domain/jar/label-choices';
import { sumVolumes } from '@/core/domain/volume';
import type { PdfFonts } from './fonts';
import { describeLabel, type LabelSource } from './label-content';
import { createDocument } from './layout/document';
import { drawOnA4, drawOnRoll } from './layout/label-pages';
import { layOutPieces, type LabelLayout } from './layout/label-pieces';
import { PANELS } from './layout/label-theme';

export interface LabelPdfInput extends LabelSource {
  paper: LabelPaper;
  choices: LabelChoices;
  fonts: PdfFonts;
}

/** The document lends its font's measures. */
export function createLabelDocument(input: LabelPdfInput): jsPDF {
  const { batch, translator, fonts } = input;
  return createDocument({
    title: describeLabel(input).name,
    translator,
    uuid: batch.uuid,
    date: batch.createdDate,
    fonts,
  });
}

/** Where everything goes, for the PDF and for its preview. */
export function layOutLabel(input: LabelPdfInput, doc = createLabelDocument(input)): LabelLayout {
  const { batch, paper, choices, responsible } = input;
  return layOutPieces(doc, describeLabel(input), {
    label: isSmallLabel(choices, sumVolumes(batch.components)) ? PANELS.small : PANELS.full,
    card: paper === 'A4' ? PANELS.cardOnA4 : PANELS.full,
    logo: choices.hasLogo ? (responsible?.logo ?? null) : null,
  });
}

/** A jar's label, and a card for what does not fit on it. The same input gives the same bytes. */
export function renderLabelPdf(input: LabelPdfInput): Uint8Array<ArrayBuffer> {
  const doc = createLabelDocument(input);
  // A label that a print dialog scales to its paper no longer fits its jar.
  doc.viewerPreferences({ PrintScaling: 'None' });
  const draw = input.paper === 'A4' ? drawOnA4 : drawOnRoll;
  draw(doc, layOutLabel(input, doc).pieces);
  return new Uint8Array(doc.output('arraybuffer'));
}
