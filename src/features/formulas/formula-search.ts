import type { Catalogue } from '@/core/domain/catalogue/catalogue';
import { productIdsOf } from '@/core/domain/formula/formula';
import { searchableReferencesOf, type Originals } from '@/core/domain/formula/printed-references';
import { foldForSearch, searchWords } from '@/core/domain/search';
import type { Translator } from '@/core/i18n/translator';
import type { SavedFormula } from '@/device/db/formulas';

interface Naming {
  catalogue: Catalogue;
  /** By uuid. */
  clients: ReadonlyMap<string | null, { name: string }>;
  nameOf: Translator['nameOf'];
  originals: Originals;
}

type Search = (query: string) => readonly SavedFormula[];

/** No other word can be part of a number or a reference, which is costly to work out. */
const CODE_LIKE = /^[0-9a-hjkmnp-tv-z-]{1,10}$/;

function remembering<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => {
    const value = known.get(key) ?? compute(key);
    known.set(key, value);
    return value;
  };
}

/** Finds formulas by number, reference, client and product name. The exact number comes first. */
export function createFormulaSearch(
  formulas: readonly SavedFormula[],
  { catalogue: { products }, clients, nameOf, originals }: Naming,
): Search {
  const productName = remembering((id: number) => foldForSearch(nameOf(products.get(id))));
  const clientName = remembering((uuid: string | null) =>
    foldForSearch(clients.get(uuid)?.name ?? ''),
  );
  const codes = remembering(
    ({ id, uuid }: SavedFormula) => `${id ?? ''} ${searchableReferencesOf(uuid, originals)}`,
  );

  function holding(word: string): (formula: SavedFormula) => boolean {
    const isProduct = remembering((id: number) => productName(id).includes(word));
    const mayBeCode = CODE_LIKE.test(word);
    return (formula) =>
      clientName(formula.clientUuid).includes(word) ||
      productIdsOf(formula).some(isProduct) ||
      (mayBeCode && codes(formula).includes(word));
  }

  return (query) => {
    const tests = searchWords(query).map(holding);
    if (tests.length === 0) return formulas;
    const found = formulas.filter((formula) => tests.every((test) => test(formula)));
    const exact = found.find(({ id }) => id === Number(query));
    return exact ? [exact, ...found.filter((formula) => formula !== exact)] : found;
  };
}
