import { chakra } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { LocaleKey } from '@/core/domain/locale';
import { localeName } from '@/core/i18n/locale-names';
import { useLanguage } from '@/hooks/use-language';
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
