import { createContext, use } from 'react';
import type { Formats } from '@/core/i18n/formats';
import type { Translator } from '@/core/i18n/translator';

export interface Language extends Translator {
  format: Formats;
}

export const LanguageContext = createContext<Language | undefined>(undefined);

/** The texts and formats of the language in use. Its identity changes only when they do. */
export function useLanguage(): Language {
  const language = use(LanguageContext);
  if (!language) throw new Error('useLanguage needs a LanguageProvider above it');
  return language;
}
