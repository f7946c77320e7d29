import type { Naming } from '@/contract/entries';
import { FINAL_FALLBACK } from '@/domain/locale';
import { useLanguage } from '@/i18n/context';

/** Asks the server to name products and indicators in the languages that the user reads. */
export function useNaming(): Naming {
  const { locale, locales } = useLanguage();
  return { locale, fallback: locales[1] ?? FINAL_FALLBACK };
}
