import type { AdminTerm } from '@/core/contract/safety';
import type { Language } from '@/hooks/use-language';

export const nameOfTerm = (term: AdminTerm | undefined, { t, locales }: Language): string =>
  locales.map((locale) => term?.names[locale]).find(Boolean) ?? t('UNKNOWN_ENTRY');

/** In the order of the reader's alphabet. */
export function withNames(
  terms: readonly AdminTerm[],
  language: Language,
): (AdminTerm & { name: string })[] {
  return terms
    .map((term) => ({ ...term, name: nameOfTerm(term, language) }))
    .sort((one, other) => language.format.compare(one.name, other.name));
}
