import { DEFAULT_PDF_OPTIONS } from '@/core/domain/formula/formula';
import { referenceOf } from '@/core/domain/reference';
import { fetchFonts } from '@/core/pdf/fonts-fetched';
import { renderFormulaPdf } from '@/core/pdf/formula-pdf';
import type { SheetSource } from '@/core/pdf/sheet';

/** Import this module lazily: it brings jsPDF. */
export async function makeFormulaPdf(source: Omit<SheetSource, 'options'>): Promise<File> {
  const { id, uuid, pdfOptions } = source.formula;
  const options = pdfOptions ?? DEFAULT_PDF_OPTIONS;
  const bytes = renderFormulaPdf({ ...source, options, fonts: await fetchFonts() });
  return new File([bytes], `${id ?? referenceOf(uuid)}.pdf`, { type: 'application/pdf' });
}
