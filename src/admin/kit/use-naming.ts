import type { Naming } from '@/core/contract/entries';
import { FINAL_FALLBACK } from '@/core/domain/locale';
import { useLanguage } from '@/hooks/use-language';

/** Asks the server to name products and indicators in the languages that the user reads. */
export function useNaming(): Naming {
  const { locale, locales } = useLanguage();
  return { locale, fallback: locales[1] ?? FINAL_FALLBACK };
}
