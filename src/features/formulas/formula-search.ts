import type { Catalogue } from '@/core/domain/catalogue/catalogue';
import { searchableReferencesOf, type Originals } from '@/core/domain/formula/printed-references';
import {
  holdsWord,
  searchKeyOf,
  searchWords,
  withoutHeading,
  type SearchWord,
} from '@/core/domain/search';
import type { Translator } from '@/core/i18n/translator';
import { remembering } from '@/core/remembering';
import type { FormulaRow } from '@/device/db/list-rows';

interface Naming {
  catalogue: Catalogue;
  /** By uuid. */
  clients: ReadonlyMap<string | null, { name: string }>;
  nameOf: Translator['nameOf'];
  originals: Originals;
  /** What every card says beside its number. */
  heading: string;
}

type Search = (query: string) => readonly FormulaRow[];

/** No other word can be part of a number or a reference, which is costly to work out. */
const CODE_LIKE = /^[0-9a-hjkmnp-tv-z-]{1,10}$/;

/** Finds formulas by number, reference, client, condition and product. The exact number comes first. */
export function createFormulaSearch(
  formulas: readonly FormulaRow[],
  { catalogue: { products, indicators }, clients, nameOf, originals, heading }: Naming,
): Search {
  const productName = remembering((id: number) => searchKeyOf(nameOf(products.get(id))));
  const conditionName = remembering((id: number) => searchKeyOf(nameOf(indicators.get(id))));
  const clientName = remembering((uuid: string | null) =>
    searchKeyOf(clients.get(uuid)?.name ?? ''),
  );
  const codes = remembering(
    ({ id, uuid }: FormulaRow) => `${id ?? ''} ${searchableReferencesOf(uuid, originals)}`,
  );

  function holding(word: SearchWord): (formula: FormulaRow) => boolean {
    const isProduct = remembering((id: number) => holdsWord(productName(id), word));
    const isCondition = remembering((id: number) => holdsWord(conditionName(id), word));
    const mayBeCode = word.some((spelling) => CODE_LIKE.test(spelling));
    return (formula) =>
      holdsWord(clientName(formula.clientUuid), word) ||
      formula.conditionIds.some(isCondition) ||
      formula.productIds.some(isProduct) ||
      (mayBeCode && holdsWord(codes(formula), word));
  }

  return (query) => {
    const words = withoutHeading(searchWords(query), heading);
    const tests = words.map(holding);
    if (tests.length === 0) return formulas;
    const found = formulas.filter((formula) => tests.every((test) => test(formula)));
    const exact = found.find(({ id }) => id === Number(words.join(' ')));
    return exact ? [exact, ...found.filter((formula) => formula !== exact)] : found;
  };
}
