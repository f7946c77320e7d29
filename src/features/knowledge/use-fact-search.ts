import { useMemo } from 'react';
import type { Indicator, Product } from '@/core/domain/catalogue/catalogue';
import { createMatcher } from '@/core/domain/search';
import { SAFETY_SUBJECTS, searchableFactsOf } from '@/entities/product/safety-facts';
import { useCatalogue } from '@/hooks/catalogue';
import { useLanguage } from '@/hooks/use-language';

interface FoundProduct {
  id: string;
  name: string;
  /** Its kind, and where the query was found. */
  group: string;
}

/** The products among the entries whose ingredients, cautions, limits or conflicts match. */
export function useFactSearch(
  entries: readonly (Product | Indicator)[],
  query: string,
): FoundProduct[] {
  const language = useLanguage();
  const catalogue = useCatalogue();
  const isSearching = query.trim() !== '';
  const described = useMemo(
    () =>
      (isSearching ? entries : [])
        .filter((entry) => 'kind' in entry)
        .map((product) => ({ product, facts: searchableFactsOf(product, catalogue, language) })),
    [isSearching, entries, catalogue, language],
  );

  return useMemo(() => {
    const { t, nameOf } = language;
    const matches = createMatcher(query);
    const found = described.map(({ product, facts }) => ({
      product,
      first: SAFETY_SUBJECTS.find((subject) => matches(facts[subject])),
    }));
    return SAFETY_SUBJECTS.flatMap((subject) =>
      found
        .filter(({ first }) => first === subject)
        .map(({ product }) => ({
          id: String(product.id),
          name: nameOf(product),
          group: t('FACTS_FOUND_IN', {
            group: t(`KIND_${product.kind}`),
            subject: t(`FACTS_${subject}`),
          }),
        })),
    );
  }, [described, query, language]);
}
