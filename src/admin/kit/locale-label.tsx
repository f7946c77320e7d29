import { chakra } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { LocaleKey } from '@/domain/locale';
import { useLanguage } from '@/i18n/context';
import { localeName } from '@/i18n/locale-names';
import { Flag } from '@/ui/flag';

/** A flag, and the locale's name in the language in use. */
export function LocaleLabel({ locale }: { locale: LocaleKey }): ReactNode {
  const { locale: shownIn } = useLanguage();
  return (
    <chakra.span display="inline-flex" alignItems="center" gap="2">
      <Flag locale={locale} />
      {localeName(locale, shownIn)}
    </chakra.span>
  );
}
