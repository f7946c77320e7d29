import type { PdfFonts } from './fonts';
import { createDocument } from './layout/document';
import { drawSheet } from './layout/sheet-pages';
import { lacksLetters } from './layout/text';
import type { SheetSource } from './sheet';
import { describeSheet } from './sheet-content';

export interface FormulaPdfInput extends SheetSource {
  fonts: PdfFonts;
}

/** The A4 sheet that the client takes home. The same input gives the same bytes. */
export function renderFormulaPdf(input: FormulaPdfInput): Uint8Array<ArrayBuffer> {
  const { formula, translator, fonts } = input;
  const sheet = describeSheet(input);
  const doc = createDocument({
    title: sheet.name,
    locale: translator.locale,
    uuid: formula.uuid,
    date: formula.modifiedDate,
    fonts,
  });
  const smallPrint = lacksLetters(doc, JSON.stringify(sheet))
    ? `${sheet.smallPrint}\n${translator.t('PDF_LETTERS_MISSING')}`
    : sheet.smallPrint;
  drawSheet(doc, { ...sheet, smallPrint }, (page, pages) =>
    translator.t('PDF_PAGE', { page, pages }),
  );
  return new Uint8Array(doc.output('arraybuffer'));
}
