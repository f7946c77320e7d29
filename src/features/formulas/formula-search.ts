import type { Catalogue } from '@/domain/catalogue';
import { productIdsOf } from '@/domain/formula';
import { referenceOf } from '@/domain/reference';
import { foldForSearch, searchWords } from '@/domain/search';
import type { Translator } from '@/i18n/translator';
import type { SavedFormula } from '@/store/formulas';

interface Naming {
  catalogue: Catalogue;
  /** By uuid. */
  clients: ReadonlyMap<string | null, { name: string }>;
  nameOf: Translator['nameOf'];
}

type Search = (query: string) => readonly SavedFormula[];

/** Finds formulas by number, reference, client and product name. The exact number comes first. */
export function createFormulaSearch(
  formulas: readonly SavedFormula[],
  { catalogue: { products }, clients, nameOf }: Naming,
): Search {
  const foldedNames = new Map<number, string>();
  function foldedName(id: number): string {
    const name = foldedNames.get(id) ?? foldForSearch(nameOf(products.get(id)));
    foldedNames.set(id, name);
    return name;
  }

  function textOf(formula: SavedFormula): string {
    const reference = referenceOf(formula.uuid).toLowerCase();
    const names = productIdsOf(formula).map(foldedName);
    const client = foldForSearch(clients.get(formula.clientUuid)?.name ?? '');
    return [formula.id ?? '', reference, reference.replace('-', ''), client, ...names].join('\n');
  }

  let texts: string[] | undefined;
  return (query) => {
    const words = searchWords(query);
    if (words.length === 0) return formulas;
    const all = (texts ??= formulas.map(textOf));
    const found = formulas.filter((_, index) => words.every((word) => all[index]?.includes(word)));
    const exact = found.find(({ id }) => id === Number(query));
    return exact ? [exact, ...found.filter((formula) => formula !== exact)] : found;
  };
}
