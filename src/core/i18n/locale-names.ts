import { toLanguageTag, toLocale, type LocaleKey } from '@/core/domain/locale';

const namers = new Map<string, Intl.DisplayNames>();

function displayName(type: 'language' | 'region', code: string, shownIn: LocaleKey): string {
  const tag = toLanguageTag(shownIn);
  const namer = namers.get(type + tag) ?? new Intl.DisplayNames([tag, 'en'], { type });
  namers.set(type + tag, namer);
  const name = namer.of(code) ?? code;
  return name.charAt(0).toLocaleUpperCase(tag) + name.slice(1);
}

export const languageName = (locale: LocaleKey, shownIn: LocaleKey): string =>
  displayName('language', toLocale(locale).language, shownIn);

export const countryName = (locale: LocaleKey, shownIn: LocaleKey): string =>
  displayName('region', toLocale(locale).country, shownIn);

/** Such as "Polish (Poland)". */
export const localeName = (locale: LocaleKey, shownIn: LocaleKey): string =>
  `${languageName(locale, shownIn)} (${countryName(locale, shownIn)})`;
