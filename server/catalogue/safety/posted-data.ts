import type { PostedProduct } from '@/core/contract/products';
import { TERM_TABLES } from '@/core/contract/public-texts';
import type { Db } from '@server/platform/db/tables';
import { refuse } from '@server/platform/http/api-error';
import { requireEntries } from '../entries/entries';
import { requireTextLanguages } from '../entries/wire';
import { NOT_FILLED_IN, type ProductSafety } from './product-data';
import { readTerms, termIdsOf } from './terms';
import { usageAfter } from './usage';

const UNKNOWN = { caution: 'ERROR_UNKNOWN_CAUTION', substance: 'ERROR_UNKNOWN_SUBSTANCE' } as const;

/** Lays what a save says over what is stored, and refuses whatever it names that is not there. */
export async function toSafetyDraft(
  db: Db,
  posted: PostedProduct,
  stored: ProductSafety = NOT_FILLED_IN,
): Promise<ProductSafety> {
  const safety = { ...stored.safety, ...posted.safety };
  for (const table of TERM_TABLES) {
    const terms = await readTerms(db, table);
    for (const id of termIdsOf(table, safety)) {
      if (terms.some((term) => term.id === id && term.enabled)) continue;
      refuse('INVALID', UNKNOWN[table], { param: String(id) });
    }
  }
  await requireEntries(db, 'product', safety.conflictIds);
  if (safety.conflictIds.some((id) => id === posted.id)) refuse('INVALID', 'ERROR_OWN_CONFLICT');

  const precautions = posted.precautions ?? stored.precautions;
  await requireTextLanguages(db, precautions, 'precautions');
  return { safety, usage: usageAfter(stored.usage, posted.usage ?? {}), precautions };
}
