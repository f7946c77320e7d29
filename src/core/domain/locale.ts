import * as v from 'valibot';

export const LocaleSchema = v.object({
  language: v.pipe(v.string(), v.trim(), v.regex(/^[a-z]{2,3}$/i), v.toLowerCase()),
  country: v.pipe(v.string(), v.trim(), v.regex(/^[a-z]{2}$/i), v.toUpperCase()),
});
export type Locale = v.InferOutput<typeof LocaleSchema>;

/** A locale as a map key, such as `en_GB`. */
export const LocaleKeySchema = v.pipe(v.string(), v.regex(/^[a-z]{2,3}_[A-Z]{2}$/));
export type LocaleKey = v.InferOutput<typeof LocaleKeySchema>;

export const FINAL_FALLBACK = 'en_GB';
export const DEFAULT_FALLBACK = 'de_DE';
/** Every product and indicator is named in these, so they can never be removed. */
export const REQUIRED_LOCALES: readonly LocaleKey[] = [FINAL_FALLBACK, DEFAULT_FALLBACK];
export const SHIPPED_LOCALES = ['en_GB', 'pl_PL', 'de_DE', 'es_ES'] as const;

const DEFAULT_LOCALES = ['pl_PL', 'de_DE', 'en_GB', 'es_ES', 'pt_PT', 'fr_FR'];

export const toLocaleKey = ({ language, country }: Locale): LocaleKey => `${language}_${country}`;

export function toLocale(key: LocaleKey): Locale {
  const [language = '', country = ''] = key.split('_');
  return { language, country };
}

/** The form that `Intl`, Lingui and the `lang` attribute expect. */
export const toLanguageTag = (key: LocaleKey): string => key.replace('_', '-');

/** The locales in which a text is looked up, in order. */
export function lookupOrder(preferred: LocaleKey, fallback?: LocaleKey): LocaleKey[] {
  return [...new Set([preferred, fallback ?? FINAL_FALLBACK, FINAL_FALLBACK])];
}

/** A fallback that repeats the preferred locale is useless, unless that locale is always complete. */
export function isUsefulFallback(preferred: LocaleKey, fallback: LocaleKey): boolean {
  return preferred !== fallback || REQUIRED_LOCALES.includes(preferred);
}

/** The first browser language that we support: exactly, or else through its language's default. */
export function chooseLocale(
  browserTags: readonly string[],
  supported: readonly LocaleKey[],
): LocaleKey {
  for (const tag of browserTags) {
    const [language = '', country = ''] = tag.toLowerCase().split('-');
    const sameLanguage = supported.filter((key) => toLocale(key).language === language);
    const match =
      sameLanguage.find((key) => toLocale(key).country === country.toUpperCase()) ??
      sameLanguage.find((key) => DEFAULT_LOCALES.includes(key)) ??
      sameLanguage[0];
    if (match) return match;
  }
  return FINAL_FALLBACK;
}
