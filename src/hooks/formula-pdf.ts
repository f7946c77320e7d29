import { DEFAULT_PDF_OPTIONS } from '@/core/domain/formula/formula';
import { referenceOf } from '@/core/domain/reference';
import { renderFormulaPdf } from '@/core/pdf/formula-pdf';
import type { SheetSource } from '@/core/pdf/sheet';
import { sheetFileName } from '@/core/pdf/sheet-file-name';
import { loadPrintFonts } from './print-fonts';

/** Import this module lazily: it brings jsPDF. */
export async function makeFormulaPdf(source: Omit<SheetSource, 'options'>): Promise<File> {
  const { uuid, pdfOptions } = source.formula;
  const options = pdfOptions ?? DEFAULT_PDF_OPTIONS;
  const bytes = renderFormulaPdf({ ...source, options, fonts: await loadPrintFonts() });
  return new File([bytes], sheetFileName(referenceOf(uuid), source.translator), {
    type: 'application/pdf',
  });
}
