import { toCatalogue } from '@/core/contract/evaluations';
import type { Formula } from '@/core/contract/formulas';
import { detailsOf } from '@/core/domain/client/client-facts';
import { DEFAULT_PDF_OPTIONS } from '@/core/domain/formula/formula';
import type { LocaleKey } from '@/core/domain/locale';
import type { Translator } from '@/core/i18n/translator';
import { readEvaluationData } from '@server/catalogue/evaluations/evaluation-data';
import { regionIdsOf } from '@server/identity/accounts/regions-of';
import { readUser } from '@server/identity/accounts/user';
import type { Caller } from '@server/platform/access/caller';
import type { Db } from '@server/platform/db/tables';
import { loadTranslator } from '@server/platform/i18n/translator';
import type { Services } from '@server/platform/services';
import { findClient } from '../clients/stored';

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
  const { renderFormulaPdf } = await import('@/core/pdf/formula-pdf');
  const { embeddedFonts } = await import('@/core/pdf/fonts-embedded');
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
