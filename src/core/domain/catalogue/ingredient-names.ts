import { foldForSearch } from '../search';
import { inUse, type Catalogue, type Product } from './catalogue';
import { compositionOf } from './composition';

/** Each group holds the names of one ingredient. A label prints the first. */
export type Synonyms = readonly (readonly string[])[];

/** What suppliers write side by side on nearly every list, so nobody should have to join it. */
const COMMON_SYNONYMS: Synonyms = [
  ['Aqua', 'Water', 'Eau'],
  ['Parfum', 'Fragrance'],
];

const NANO = /\s*[([]\s*nano\s*[)\]]/iu;
/** A bracket that stands apart gives another name. In "Poly(Lactic Acid)" it is part of the name. */
const ASIDE = /\s+\(([^()]*)\)(?=\s|$)/gu;

/** The same for every spelling of a name: case, accents, spaces and punctuation do not count. */
export const nameKey = (name: string): string => foldForSearch(name).replace(/[^\p{L}\d]/gu, '');

export const NO_SYNONYMS: Synonyms = [];
const groupsByKey = new WeakMap<Synonyms, Map<string, readonly string[]>>();

/** All the names that are joined with this one, itself among them, or nothing. */
function groupOf(name: string, synonyms: Synonyms = NO_SYNONYMS): readonly string[] | undefined {
  let groups = groupsByKey.get(synonyms);
  if (!groups) {
    groups = new Map();
    for (const group of [...COMMON_SYNONYMS, ...synonyms]) {
      const joined = [
        ...new Set([...group, ...group.flatMap((n) => groups?.get(nameKey(n)) ?? [])]),
      ];
      for (const each of joined) groups.set(nameKey(each), joined);
    }
    groupsByKey.set(synonyms, groups);
  }
  return groups.get(nameKey(name));
}

/** The name for a label: "Aqua" for "Water (Aqua)" or "Aqua/Eau". The mark "(nano)" stays. */
export function canonicalName(written: string, synonyms?: Synonyms): string {
  const whole = written.replace(NANO, '');
  const plain = whole.replace(ASIDE, '');
  const [first, ...others] = plain.split('/').map((part) => groupOf(part, synonyms));
  const ofAllParts = others.every((group) => group === first) ? first : undefined;
  const name = (groupOf(whole, synonyms) ?? groupOf(plain, synonyms) ?? ofAllParts)?.[0] ?? plain;
  return NANO.test(written) ? `${name.replace(NANO, '')} (nano)` : name;
}

/** Every name that an ingredient goes by: as written, in its brackets, and through synonyms. */
export function allNamesOf(written: string, synonyms?: Synonyms): string[] {
  const whole = written.replace(NANO, '');
  const plain = whole.replace(ASIDE, '');
  // "Butyrospermum Parkii (Shea) Butter" is also "Shea Butter".
  const asides = [...whole.matchAll(ASIDE)].flatMap(({ 0: aside, 1: names = '', index }) =>
    names.split(/, |\//).map((name) => name + whole.slice(index + aside.length).replace(ASIDE, '')),
  );
  const own = [whole, plain, ...asides];
  // "Parfum/Fragrance" gives two names, but "Caprylic/Capric Triglyceride" is one.
  const parts = plain.split('/');
  const joined = [...own, ...parts].flatMap((name) => groupOf(name, synonyms) ?? []);
  return [...new Set([...own, ...joined].map((name) => name.trim()))].filter(nameKey);
}

export interface NamedIngredient {
  /** Equal for the same ingredient in any product, however each spells it. */
  key: string;
  name: string;
  percent: number | null;
}

/** A product's ingredients in order, under their canonical names. Empty if it has no list. */
export function ingredientsOf(
  { usage }: Pick<Product, 'usage'>,
  { synonyms }: Pick<Catalogue, 'synonyms'>,
): NamedIngredient[] {
  return compositionOf(usage).map(({ inci, percent }) => {
    const name = canonicalName(inci, synonyms);
    return { key: nameKey(name), name, percent };
  });
}

export interface KnownIngredient {
  name: string;
  /** What a search finds it by. */
  names: string[];
}

/** Every ingredient of the products in use, once. */
export function ingredientsIn({ products, synonyms }: Catalogue): KnownIngredient[] {
  const lists = inUse(products).flatMap(({ usage }) => compositionOf(usage));
  const byKey = new Map<string, KnownIngredient>();
  for (const written of new Set(lists.map(({ inci }) => inci))) {
    const name = canonicalName(written.replace(NANO, ''), synonyms);
    const known = byKey.get(nameKey(name)) ?? { name, names: [] };
    known.names.push(...allNamesOf(written, synonyms));
    byKey.set(nameKey(name), known);
  }
  return [...byKey.values()];
}
