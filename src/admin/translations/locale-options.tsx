import type { ReactNode } from 'react';
import type { LocaleKey } from '@/domain/locale';
import { useLanguage } from '@/i18n/context';
import { localeName } from '@/i18n/locale-names';

export function LocaleOptions({ locales }: { locales: readonly LocaleKey[] }): ReactNode {
  const { locale: shownIn } = useLanguage();
  return locales.map((locale) => (
    <option key={locale} value={locale}>
      {localeName(locale, shownIn)}
    </option>
  ));
}
