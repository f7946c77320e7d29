import { productsWithIds, type Catalogue, type Product } from '@/core/domain/catalogue/catalogue';
import { compositionOf } from '@/core/domain/catalogue/composition';
import { listNames } from '@/core/domain/catalogue/ingredient-list';
import { allNamesOf } from '@/core/domain/catalogue/ingredient-names';
import { toLanguageTag } from '@/core/domain/locale';
import type { Language } from '@/hooks/use-language';

type Subject = 'INGREDIENTS' | 'LIMITS' | 'CONFLICTS' | 'CAUTIONS' | 'PRECAUTIONS';

export const SAFETY_SUBJECTS: Subject[] = [
  'INGREDIENTS',
  'CAUTIONS',
  'LIMITS',
  'CONFLICTS',
  'PRECAUTIONS',
];

type Wording = Pick<Language, 't' | 'nameOf' | 'plain' | 'format' | 'locale'>;

function limitsOf(
  { kind, safety }: Product,
  { substances }: Catalogue,
  wording: Wording,
): string[] {
  const { t, nameOf, locale } = wording;
  const share = (percent: number): string =>
    (percent / 100).toLocaleString(toLanguageTag(locale), {
      style: 'percent',
      maximumFractionDigits: 4,
    });
  const maxShare = kind === 'ACTIVE' ? (safety?.maxSharePercent ?? null) : null;
  const strengths = (safety?.strengths ?? []).flatMap(({ substanceId, percent }) => {
    const substance = substances?.get(substanceId);
    if (!substance) return [];
    const figures = { share: share(percent), limit: share(substance.limitPercent) };
    return t('FACTS_STRENGTH', { substance: nameOf(substance), ...figures });
  });
  return maxShare === null
    ? strengths
    : [t('FACTS_MAX_SHARE', { limit: share(maxShare) }), ...strengths];
}

/** What the catalogue says of a product's contents and use, in words. Empty where it says nothing. */
export function safetyFactsOf(
  product: Product,
  catalogue: Catalogue,
  wording: Wording,
): Record<Subject, string> {
  const { nameOf, plain, format } = wording;
  const { safety, usage } = product;
  const listed = (entries: ({ nameKey: string } | undefined)[]): string =>
    format.list(entries.map((entry) => nameOf(entry)).sort(format.compare));
  const rivals = productsWithIds(safety?.conflictIds ?? [], catalogue.products);
  return {
    INGREDIENTS: listNames(compositionOf(usage)),
    CAUTIONS: listed((safety?.cautionIds ?? []).map((id) => catalogue.cautions?.get(id))),
    LIMITS: limitsOf(product, catalogue, wording).join('\n'),
    CONFLICTS: listed(rivals.filter(({ retired }) => !retired)),
    PRECAUTIONS: (usage?.precautionsKey && plain(usage.precautionsKey)) ?? '',
  };
}

/** The same for a search, which finds an ingredient under any of its names. */
export function searchableFactsOf(
  product: Product,
  catalogue: Catalogue,
  wording: Wording,
): Record<Subject, string> {
  const names = compositionOf(product.usage).flatMap(({ inci }) =>
    allNamesOf(inci, catalogue.synonyms),
  );
  return { ...safetyFactsOf(product, catalogue, wording), INGREDIENTS: names.join(', ') };
}
