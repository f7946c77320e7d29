import type { LocaleKey } from '@/core/domain/locale';
import { SHIPPED_CATALOGUES } from '@/core/i18n/shipped';

const ORIGINALS = new Map(
  SHIPPED_CATALOGUES.flatMap(({ locale, texts }) =>
    Object.entries(texts).map(([key, value]) => [`${locale} ${key}`, value]),
  ),
);

/** A text as this release ships it. */
export const originalText = (key: string, locale: LocaleKey): string | undefined =>
  ORIGINALS.get(`${locale} ${key}`);
