import { compositionOf } from '../catalogue/composition';
import { parseIngredientList } from '../catalogue/ingredient-list';
import { allNamesOf, nameKey, NO_SYNONYMS, type Synonyms } from '../catalogue/ingredient-names';
import type { UsageData } from '../catalogue/usage-data';

/** A product, or a component of a jar. */
interface Listed {
  usage?: Pick<UsageData, 'inci' | 'composition'>;
}

/** "Lanolin Alcohol" begins with "Lanolin". "Cetearyl Alcohol" is no kind of "Alcohol". */
function beginningsOf(name: string): string[] {
  const words = name.split(/[^\p{L}\p{M}\d]+/u);
  return words.map((_, index) => nameKey(words.slice(0, index + 1).join('')));
}

/** Where a list leaves open whether a line break or a slash parts two names, both readings count. */
function keysIn({ usage }: Listed, synonyms: Synonyms): Set<string> {
  const inci = usage?.inci ?? '';
  const byLine = inci.includes('\n') ? parseIngredientList(inci.replaceAll('\n', ';')) : [];
  const names = [...compositionOf(usage), ...byLine].flatMap((row) =>
    allNamesOf(row.inci, synonyms),
  );
  return new Set([...names, ...names.flatMap((name) => name.split('/'))].flatMap(beginningsOf));
}

/** Every card of the wizard asks, so a product's list is read once for each catalogue. */
const known = new WeakMap<Listed, { synonyms: Synonyms; keys: Set<string> }>();

/** Whether the product lists this ingredient, under any of its names. */
export function holdsIngredient(product: Listed, name: string, synonyms = NO_SYNONYMS): boolean {
  const cached = known.get(product);
  const keys = cached?.synonyms === synonyms ? cached.keys : keysIn(product, synonyms);
  known.set(product, { synonyms, keys });
  return allNamesOf(name, synonyms).some((each) => keys.has(nameKey(each)));
}
