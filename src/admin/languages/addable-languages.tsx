import { Flex } from '@chakra-ui/react';
import { Plus, SearchX } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import * as v from 'valibot';
import { addLanguage, LooseLocaleKeySchema } from '@/core/contract/languages';
import { toLocale, type LocaleKey } from '@/core/domain/locale';
import { createMatcher } from '@/core/domain/search';
import { languageName, localeName } from '@/core/i18n/locale-names';
import { faultOfError } from '@/device/api/errors';
import { useLanguage } from '@/hooks/use-language';
import { BoundedList } from '@/ui/bounded-list';
import { EmptyState } from '@/ui/empty-state';
import { IconButton } from '@/ui/icon-button';
import { notify } from '@/ui/notify';
import { SearchBox } from '@/ui/search-box';
import { LocaleLabel } from '../kit/locale-label';
import { useWrite } from '../kit/use-endpoint';

const COLUMNS = {
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(min(18rem, 100%), 1fr))',
  columnGap: '6',
};

/** A browser may know fewer languages than the server, and gives the code for a name. */
const isNamed = (locale: LocaleKey, shownIn: LocaleKey): boolean =>
  languageName(locale, shownIn).toLowerCase() !== toLocale(locale).language;

function AddableLanguage({ locale }: { locale: LocaleKey }): ReactNode {
  const { t, describeFault, locale: shownIn } = useLanguage();
  const { mutateAsync, isPending } = useWrite(addLanguage, { creates: true });
  const name = localeName(locale, shownIn);
  const add = (): void => {
    mutateAsync({ body: toLocale(locale) }).then(
      () => notify({ type: 'SUCCESS', message: t('LANGUAGES_ADDED', { name }) }),
      (error: unknown) => notify({ type: 'ERROR', message: describeFault(faultOfError(error)) }),
    );
  };
  return (
    <Flex as="li" align="center" justify="space-between" gap="2" py="0.5" borderBottomWidth="1px">
      <LocaleLabel locale={locale} />
      <IconButton icon={Plus} label={t('LANGUAGES_ADD', { name })} busy={isPending} onClick={add} />
    </Flex>
  );
}

/** The common languages, and any other whose code is typed in full. */
export function AddableLanguages({ locales }: { locales: LocaleKey[] }): ReactNode {
  const { t, format, locale: shownIn } = useLanguage();
  const [search, setSearch] = useState('');

  const typed = v.safeParse(LooseLocaleKeySchema, search);
  const matches = createMatcher(search);
  const found = typed.success
    ? [typed.output]
    : locales
        .filter((one) => isNamed(one, shownIn))
        .filter((one) => matches(`${localeName(one, shownIn)} ${languageName(one, one)} ${one}`))
        .sort((one, other) => format.compare(localeName(one, shownIn), localeName(other, shownIn)));
  return (
    <>
      <SearchBox label={t('LANGUAGES_SEARCH')} value={search} onChange={setSearch} maxW="22rem" />
      {found.length === 0 && <EmptyState icon={SearchX} title={t('NOTHING_FOUND')} />}
      <BoundedList items={found} step={36} css={COLUMNS}>
        {(locale) => <AddableLanguage key={locale} locale={locale} />}
      </BoundedList>
    </>
  );
}
