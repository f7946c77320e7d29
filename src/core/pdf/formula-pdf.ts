import type { PdfFonts } from './fonts';
import { createDocument } from './layout/document';
import { drawSheet } from './layout/sheet-pages';
import { lacksLetters } from './layout/text';
import type { JarSheetSource, Sheet, SheetSource } from './sheet';
import { describeJarSheet, describeSheet } from './sheet-content';

export interface FormulaPdfInput extends SheetSource {
  fonts: PdfFonts;
}

interface Printing extends Pick<FormulaPdfInput, 'translator' | 'fonts'> {
  uuid: string;
  date: string;
}

function renderSheet(
  sheet: Sheet,
  { translator, fonts, uuid, date }: Printing,
): Uint8Array<ArrayBuffer> {
  const doc = createDocument({ title: sheet.name, translator, uuid, date, fonts });
  const smallPrint = lacksLetters(doc, JSON.stringify(sheet))
    ? `${sheet.smallPrint}\n${translator.t('PDF_LETTERS_MISSING')}`
    : sheet.smallPrint;
  drawSheet(doc, { ...sheet, smallPrint }, (page, pages) =>
    translator.t('PDF_PAGE', { page, pages }),
  );
  return new Uint8Array(doc.output('arraybuffer'));
}

/** The A4 sheet that the client takes home. The same input gives the same bytes. */
export function renderFormulaPdf(input: FormulaPdfInput): Uint8Array<ArrayBuffer> {
  const { uuid, modifiedDate: date } = input.formula;
  return renderSheet(describeSheet(input), { ...input, uuid, date });
}

export function renderJarSheetPdf(
  input: JarSheetSource & { fonts: PdfFonts },
): Uint8Array<ArrayBuffer> {
  const { uuid, createdDate: date } = input.batch;
  return renderSheet(describeJarSheet(input), { ...input, uuid, date });
}
