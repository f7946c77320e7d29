import { DEFAULT_PDF_OPTIONS } from '@/core/domain/formula/formula';
import { referenceOf } from '@/core/domain/reference';
import { renderFormulaPdf } from '@/core/pdf/formula-pdf';
import type { SheetSource } from '@/core/pdf/sheet';
import { loadPrintFonts } from './print-fonts';

/** Import this module lazily: it brings jsPDF. */
export async function makeFormulaPdf(source: Omit<SheetSource, 'options'>): Promise<File> {
  const { id, uuid, pdfOptions } = source.formula;
  const options = pdfOptions ?? DEFAULT_PDF_OPTIONS;
  const bytes = renderFormulaPdf({ ...source, options, fonts: await loadPrintFonts() });
  return new File([bytes], `${id ?? referenceOf(uuid)}.pdf`, { type: 'application/pdf' });
}
