import { toCatalogue } from '@/contract/evaluations';
import type { Formula } from '@/contract/formulas';
import { detailsOf } from '@/domain/client-facts';
import { DEFAULT_PDF_OPTIONS } from '@/domain/formula';
import type { LocaleKey } from '@/domain/locale';
import type { Translator } from '@/i18n/translator';
import { regionIdsOf } from '../accounts/regions-of';
import { readUser } from '../accounts/user';
import type { Caller } from '../auth/caller';
import { findClient } from '../clients/stored';
import type { Db } from '../db/tables';
import { readEvaluationData } from '../evaluations/evaluation-data';
import type { Services } from '../services';
import { loadTranslator } from '../texts/translator';

/** The client's language, or the caller's if the system lacks it. */
async function loadSheetTranslator(
  db: Db,
  caller: Caller,
  wanted: LocaleKey | null | undefined,
): Promise<Translator> {
  const languages = await db.selectFrom('languages').select('locale').execute();
  const hers = languages.find(({ locale }) => locale === wanted);
  return loadTranslator(db, hers ? { preferredLocale: hers.locale } : caller);
}

/** The sheet that the caller's own tablet would make of the formula. */
export async function renderPdf(
  { snapshot }: Services,
  caller: Caller,
  formula: Formula,
): Promise<Uint8Array<ArrayBuffer>> {
  // The renderer and its fonts are large, and most servers are never asked for a PDF.
  const { renderFormulaPdf } = await import('@/pdf/formula-pdf');
  const { embeddedFonts } = await import('@/pdf/fonts-embedded');
  const source = await snapshot(async (db) => {
    const stored = await findClient(db, caller.salonId, formula.clientUuid);
    const client = stored && detailsOf(stored);
    return {
      catalogue: toCatalogue(await readEvaluationData(db, await regionIdsOf(db, caller))),
      author: await readUser(db, caller.id),
      isByColleague: formula.authorUid !== caller.uid,
      client,
      translator: await loadSheetTranslator(db, caller, client?.language),
    };
  });
  const options = formula.pdfOptions ?? DEFAULT_PDF_OPTIONS;
  return renderFormulaPdf({ ...source, formula, options, fonts: embeddedFonts });
}
