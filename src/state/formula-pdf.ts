import { DEFAULT_PDF_OPTIONS } from '@/domain/formula';
import { referenceOf } from '@/domain/reference';
import type { SheetSource } from '@/pdf/sheet';
import { fetchFonts } from '@/pdf/fonts-fetched';
import { renderFormulaPdf } from '@/pdf/formula-pdf';

/** Import this module lazily: it brings jsPDF. */
export async function makeFormulaPdf(source: Omit<SheetSource, 'options'>): Promise<File> {
  const { id, uuid, pdfOptions } = source.formula;
  const options = pdfOptions ?? DEFAULT_PDF_OPTIONS;
  const bytes = renderFormulaPdf({ ...source, options, fonts: await fetchFonts() });
  return new File([bytes], `${id ?? referenceOf(uuid)}.pdf`, { type: 'application/pdf' });
}
