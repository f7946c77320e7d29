import { dayOf } from '@/core/domain/day';
import { toLanguageTag, type LocaleKey } from '@/core/domain/locale';
import { createFormats, type Formats } from '@/core/i18n/formats';

/** Letters that the embedded font is sure to have: most Latin ones, Greek and Cyrillic. */
const IN_FONT =
  /^[\s -~\u00A1-\u017F\u0218-\u021B\u0259\u0386-\u03CE\u0400-\u04FF\u1EA0-\u1EF9\u2019]*$/;

/**
 * Formats for paper. A use-by date must not be misread, so it is Gregorian and in Latin digits in
 * every language. Where the font lacks the month's name, it is all digits: `27.11.2026`.
 */
export function printFormats(locale: LocaleKey): Formats {
  const formats = createFormats(locale, `${toLanguageTag(locale)}-u-ca-gregory-nu-latn`);
  return {
    ...formats,
    date: (time) => {
      const inWords = formats.date(time);
      return IN_FONT.test(inWords) ? inWords : dayOf(time).split('-').toReversed().join('.');
    },
    list: (items) => {
      const joiners = formats.list(items.map(() => 'a'));
      return IN_FONT.test(joiners) ? formats.list(items) : items.join(', ');
    },
  };
}
