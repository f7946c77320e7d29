import { toCatalogue } from '@/core/contract/evaluations';
import type { Formula } from '@/core/contract/formulas';
import { detailsOf } from '@/core/domain/client/client-facts';
import { DEFAULT_PDF_OPTIONS } from '@/core/domain/formula/formula';
import type { LocaleKey } from '@/core/domain/locale';
import type { TextLayer } from '@/core/i18n/translator';
import { readEvaluationData } from '@server/catalogue/evaluations/evaluation-data';
import { regionIdsOf } from '@server/identity/accounts/regions-of';
import { readUser } from '@server/identity/accounts/user';
import type { Caller } from '@server/platform/access/caller';
import type { Db } from '@server/platform/db/tables';
import { readBrand } from '@server/platform/i18n/brand';
import { readTextLayers } from '@server/platform/i18n/translator';
import type { Services } from '@server/platform/services';
import { findClient } from '../clients/stored';
import { reactionsOf } from '../reactions/stored';
import { sheetTask } from './sheet-task';

/** The client's language, or the caller's if the system lacks it. */
async function readSheetTexts(
  db: Db,
  caller: Caller,
  wanted: LocaleKey | null | undefined,
): Promise<TextLayer[]> {
  const languages = await db.selectFrom('languages').select('locale').execute();
  const known = languages.find(({ locale }) => locale === wanted);
  return readTextLayers(db, known ? { preferredLocale: known.locale } : caller);
}

/** The sheet that the caller's own tablet would make of the formula. */
export function renderPdf(
  { snapshot, shares }: Services,
  caller: Caller,
  formula: Formula,
): Promise<Uint8Array<ArrayBuffer>> {
  const readSource = async (db: Db) => {
    const stored = await findClient(db, caller.salonId, formula.clientUuid);
    const client = stored && {
      ...detailsOf(stored),
      reactions: await reactionsOf({ tx: db, caller }, stored.uuid),
    };
    return {
      catalogue: toCatalogue(await readEvaluationData(db, await regionIdsOf(db, caller))),
      author: await readUser(db, caller.id),
      isByColleague: formula.authorUid !== caller.uid,
      client,
      brand: await readBrand(db),
      texts: await readSheetTexts(db, caller, client?.language),
    };
  };
  const options = formula.pdfOptions ?? DEFAULT_PDF_OPTIONS;
  return shares.offThread(caller.id, sheetTask, async () => ({
    ...(await snapshot(readSource)),
    formula,
    options,
  }));
}
