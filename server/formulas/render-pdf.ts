import { toCatalogue } from '@/contract/evaluations';
import type { Formula } from '@/contract/formulas';
import { DEFAULT_PDF_OPTIONS } from '@/domain/formula';
import { regionIdsOf } from '../accounts/regions-of';
import { readUser } from '../accounts/user';
import type { Caller } from '../auth/caller';
import { readEvaluationData } from '../evaluations/evaluation-data';
import type { Services } from '../services';
import { loadTranslator } from '../texts/translator';

/** The sheet that the caller's own tablet would make of the formula. */
export async function renderPdf(
  { snapshot }: Services,
  caller: Caller,
  formula: Formula,
): Promise<Uint8Array<ArrayBuffer>> {
  // The renderer and its fonts are large, and most servers are never asked for a PDF.
  const { renderFormulaPdf } = await import('@/pdf/formula-pdf');
  const { embeddedFonts } = await import('@/pdf/fonts-embedded');
  const source = await snapshot(async (db) => ({
    catalogue: toCatalogue(await readEvaluationData(db, await regionIdsOf(db, caller))),
    author: await readUser(db, caller.id),
    translator: await loadTranslator(db, caller),
  }));
  const options = formula.pdfOptions ?? DEFAULT_PDF_OPTIONS;
  return renderFormulaPdf({ ...source, formula, options, fonts: embeddedFonts });
}
