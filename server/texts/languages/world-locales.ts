import { toLanguageTag, toLocale, type LocaleKey } from '@/core/domain/locale';

const LETTERS = 'abcdefghijklmnopqrstuvwxyz'.split('');
const UNKNOWN_COUNTRY = 'ZZ';

/** `Intl` knows each language's main country, but cannot list its other ones. */
const VARIANTS = `
  ar_AE ar_SA de_AT de_CH en_AU en_CA en_GB en_IE en_IN en_NZ en_ZA es_AR es_CL es_CO es_MX es_US
  fr_BE fr_CA fr_CH fr_LU it_CH nl_BE pt_PT sv_FI zh_HK zh_TW`;

const hasName = (type: 'language' | 'region', code: string): boolean =>
  new Intl.DisplayNames('en', { type, fallback: 'none' }).of(code) !== undefined;

/** Not an alias either, such as en_UK, which would be a second en_GB. */
export function isRealLocale(locale: LocaleKey): boolean {
  const { language, country } = toLocale(locale);
  const tag = toLanguageTag(locale);
  return (
    country !== UNKNOWN_COUNTRY &&
    hasName('language', language) &&
    hasName('region', country) &&
    Intl.getCanonicalLocales(tag)[0] === tag
  );
}

function listLocales(): LocaleKey[] {
  const codes = LETTERS.flatMap((first) => LETTERS.map((second) => first + second));
  const inMainCountry = Intl.DateTimeFormat.supportedLocalesOf(codes).flatMap((code) => {
    const { language, region = '' } = new Intl.Locale(code).maximize();
    return /^[A-Z]{2}$/.test(region) ? [`${language}_${region}`] : [];
  });
  return [...new Set([...inMainCountry, ...VARIANTS.trim().split(/\s+/)])].sort();
}

let common: LocaleKey[] | undefined;

/** Every language that has a two-letter code and formats of its own, and the usual variants. */
export const commonLocales = (): LocaleKey[] => (common ??= listLocales());
