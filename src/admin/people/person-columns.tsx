import { Box, Flex, chakra } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { AccountDetails } from '@/core/contract/managed-account';
import { toLocaleKey, type Locale } from '@/core/domain/locale';
import { languageName, localeName } from '@/core/i18n/locale-names';
import { useAccount } from '@/hooks/account';
import { useLanguage } from '@/hooks/use-language';
import { Badge } from '@/ui/badge';
import { Flag } from '@/ui/flag';
import type { Column } from '../kit/data-table';

type Person = AccountDetails & { email: string };

const Aside = chakra('div', { base: { color: 'fg.muted', fontSize: 'sm', fontWeight: 'normal' } });

export function LanguageName({ locale }: { locale: Locale }): ReactNode {
  const shownIn = useLanguage().locale;
  const key = toLocaleKey(locale);
  return (
    <Flex align="center" gap="2" title={localeName(key, shownIn)}>
      <Flag locale={key} />
      {languageName(key, shownIn)}
    </Flex>
  );
}

function Identity({ name, surname, email }: Person): ReactNode {
  const { t } = useLanguage();
  const isOwn = useAccount().email === email;
  const fullName = `${name} ${surname}`.trim();
  return (
    <Box minW="13rem" overflowWrap="anywhere">
      {fullName || email} {isOwn && <Badge>{t('PEOPLE_YOU')}</Badge>}
      {fullName && <Aside>{email}</Aside>}
    </Box>
  );
}

function Company({ companyName, customerId, phoneNo }: Person): ReactNode {
  const { t } = useLanguage();
  const number = customerId && t('PEOPLE_CUSTOMER_NUMBER', { number: customerId });
  if (!companyName && !number && !phoneNo) return null;
  return (
    <Box minW="7rem" overflowWrap="anywhere">
      {companyName}
      <Aside display="flex" flexWrap="wrap" columnGap="3">
        {number && <span>{number}</span>}
        {phoneNo && <chakra.span whiteSpace="nowrap">{phoneNo}</chakra.span>}
      </Aside>
    </Box>
  );
}

/** The preferred language, and under it the fallback where that is another. */
function Languages({ preferredLocale, fallbackLocale }: Person): ReactNode {
  return (
    <>
      <LanguageName locale={preferredLocale} />
      {toLocaleKey(fallbackLocale) !== toLocaleKey(preferredLocale) && (
        <Aside>
          <LanguageName locale={fallbackLocale} />
        </Aside>
      )}
    </>
  );
}

/** The columns that accounts and candidates share. */
export function usePersonColumns<Row>(personOf: (row: Row) => Person): Column<Row>[] {
  const { t } = useLanguage();
  return [
    { header: t('PEOPLE_PERSON'), cell: (row) => <Identity {...personOf(row)} /> },
    { header: t('PEOPLE_COMPANY'), cell: (row) => <Company {...personOf(row)} /> },
    { header: t('PEOPLE_LANGUAGES'), cell: (row) => <Languages {...personOf(row)} /> },
  ];
}
