import type { TermTable } from '@/core/contract/public-texts';
import type { AdminTerm, PostedTerm } from '@/core/contract/safety';
import { MAX_SAFETY_ENTRIES } from '@/core/domain/catalogue/safety-data';
import type { Caller } from '@server/platform/access/caller';
import type { Db, Tx } from '@server/platform/db/tables';
import { refuse } from '@server/platform/http/api-error';
import { summariseProducts } from '../entries/summaries';
import { requireTextLanguages, storedFor } from '../entries/wire';
import { parseSafety } from './product-data';
import { readTerms, termIdsOf, writeTerm, type TermRecord } from './terms';

const MAX_NAMED_PRODUCTS = 10;

export async function presentTerms(db: Db, table: TermTable): Promise<AdminTerm[]> {
  const products = await db.selectFrom('products').select(['id', 'safety']).orderBy('id').execute();
  const carriers: Record<number, number[]> = {};
  for (const { id, safety } of products) {
    for (const termId of termIdsOf(table, parseSafety(safety))) (carriers[termId] ??= []).push(id);
  }
  const terms = await readTerms(db, table);
  return terms.map((term) => ({ ...term, productIds: carriers[term.id] ?? [] }));
}

const presentTerm = async (db: Db, table: TermTable, id: number): Promise<AdminTerm> =>
  (await presentTerms(db, table)).find((term) => term.id === id) ?? refuse('NOT_FOUND');

/** With two of a name, a client could carry the one and a product the other, and nothing would warn. */
export function twinOf(
  { id, names }: Pick<PostedTerm, 'id' | 'names'>,
  terms: readonly TermRecord[],
): { locale: string; fault: `ERROR_TERM_NAME_${'TAKEN' | 'DELETED'}` } | undefined {
  for (const [locale, name] of Object.entries(names)) {
    const twin = terms.find(
      (term) => term.id !== id && term.names[locale]?.toLowerCase() === name.toLowerCase(),
    );
    if (twin) return { locale, fault: `ERROR_TERM_NAME_${twin.enabled ? 'TAKEN' : 'DELETED'}` };
  }
  return undefined;
}

/** Saving a deleted term restores it. */
export async function storeTerm(tx: Tx, table: TermTable, posted: PostedTerm): Promise<AdminTerm> {
  const terms = await readTerms(tx, table);
  const stored = await storedFor(posted, async (id) => terms.filter((term) => term.id === id));
  if (!stored && terms.length >= MAX_SAFETY_ENTRIES) {
    refuse('INVALID', 'ERROR_TOO_MANY', { param: String(MAX_SAFETY_ENTRIES) });
  }
  await requireTextLanguages(tx, posted.names, 'names');
  const twin = twinOf(posted, terms);
  if (twin) refuse('DUPLICATE', twin.fault, { field: `names.${twin.locale}` });
  const id = await writeTerm(tx, table, { ...posted, id: stored?.id, enabled: true });
  return presentTerm(tx, table, id);
}

async function nameProducts(db: Db, ids: readonly number[], caller: Caller): Promise<string> {
  const naming = { locale: caller.preferredLocale, fallback: caller.fallbackLocale };
  const products = (await summariseProducts(db, naming)).filter(({ id }) => ids.includes(id));
  const names = products.slice(0, MAX_NAMED_PRODUCTS).map(({ name }) => name);
  const more = products.length - names.length;
  return names.join(', ') + (more > 0 ? ` (+${more})` : '');
}

/** The row stays: a client on a tablet that has been offline for weeks may carry this caution. */
export async function retireTerm(
  tx: Tx,
  { table, id }: { table: TermTable; id: number },
  caller: Caller,
): Promise<AdminTerm> {
  const term = await presentTerm(tx, table, id);
  if (term.productIds.length > 0) {
    refuse('IN_USE', 'ERROR_TERM_IN_USE', {
      param: await nameProducts(tx, term.productIds, caller),
    });
  }
  await writeTerm(tx, table, { ...term, enabled: false });
  return term;
}
