import { isEntryTextKey } from '@/core/contract/public-texts';
import { FINAL_FALLBACK, type LocaleKey } from '@/core/domain/locale';
import { SHIPPED_CATALOGUES } from '@/core/i18n/shipped';

const ORIGINALS = new Map(
  SHIPPED_CATALOGUES.flatMap(({ locale, texts }) =>
    Object.entries(texts).map(([key, value]) => [`${locale} ${key}`, value]),
  ),
);

/** A text as this release ships it. */
export const originalText = (key: string, locale: LocaleKey): string | undefined =>
  ORIGINALS.get(`${locale} ${key}`);

const BACK_OFFICE_KEYS = new Set(
  SHIPPED_CATALOGUES.filter(({ area }) => area.startsWith('admin')).flatMap(({ texts }) =>
    Object.keys(texts),
  ),
);

export const isBackOfficeKey = (key: string): boolean => BACK_OFFICE_KEYS.has(key);

export const isCustomKey = (key: string): boolean =>
  !isEntryTextKey(key) && originalText(key, FINAL_FALLBACK) === undefined;

/** A legal document that nobody has filled in. Each ships with a warning as its first line. */
export const isTemplate = (key: string, locale: LocaleKey, value: string): boolean =>
  value.startsWith('! ') && value === originalText(key, locale);
