import { chakra } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { toLanguageTag, toLocale, type LocaleKey } from '@/core/domain/locale';
import { languageName, localeName } from '@/core/i18n/locale-names';
import { switchLocale, useSupportedLocales } from '@/hooks/language';
import { useLanguage } from '@/hooks/use-language';
import { Dropdown } from '@/ui/dropdown';
import { Flag } from '@/ui/flag';
import { notify } from '@/ui/notify';
import { MenuButton } from './menu-item';

/** Each language names itself, with its country where two share it. */
function ownName(locale: LocaleKey, all: readonly LocaleKey[]): string {
  const { language } = toLocale(locale);
  const isShared = all.filter((other) => toLocale(other).language === language).length > 1;
  return (isShared ? localeName : languageName)(locale, locale);
}

function Choices({ onChosen }: { onChosen: () => void }): ReactNode {
  const { t, locale: current, format } = useLanguage();
  const supported = useSupportedLocales();
  const choose = (locale: LocaleKey): void => {
    switchLocale(locale).catch(() => notify({ type: 'ERROR', message: t('STORAGE_WRITE_FAILED') }));
    onChosen();
  };
  return supported
    .map((locale) => ({ locale, name: ownName(locale, supported) }))
    .toSorted((one, other) => format.compare(one.name, other.name))
    .map(({ locale, name }) => (
      <MenuButton
        key={locale}
        lang={toLanguageTag(locale)}
        aria-current={locale === current || undefined}
        onClick={() => choose(locale)}
      >
        <Flag locale={locale} />
        {name}
      </MenuButton>
    ));
}

export function LanguageMenu(): ReactNode {
  const { t, locale } = useLanguage();
  const code = toLocale(locale).language.toUpperCase();
  const children = (
    <>
      <Flag locale={locale} />
      <chakra.span hideBelow="sm">{code}</chakra.span>
    </>
  );
  return (
    <Dropdown button={{ 'aria-label': t('MENU_LANGUAGE', { code }), children }}>
      {(close) => <Choices onChosen={close} />}
    </Dropdown>
  );
}
