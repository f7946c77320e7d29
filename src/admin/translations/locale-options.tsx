import type { ReactNode } from 'react';
import type { LocaleKey } from '@/core/domain/locale';
import { localeName } from '@/core/i18n/locale-names';
import { useLanguage } from '@/hooks/use-language';

export function LocaleOptions({ locales }: { locales: readonly LocaleKey[] }): ReactNode {
  const { locale: shownIn } = useLanguage();
  return locales.map((locale) => (
    <option key={locale} value={locale}>
      {localeName(locale, shownIn)}
    </option>
  ));
}
