import { Flex, chakra } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { toLocaleKey } from '@/core/domain/locale';
import { useLanguage } from '@/hooks/use-language';
import { Badge } from '@/ui/badge';
import type { Column } from '../kit/data-table';
import { MAIL_FAILURE_TEXTS } from '../kit/mail-failure-texts';
import { StatusBadge } from '../kit/status-badge';
import type { AnyAccount, Kind } from './kinds';
import { LanguageName, usePersonColumns } from './person-columns';

function Status({ enabled, invited, credentialsNonExpired, mailFailure }: AnyAccount): ReactNode {
  const { t } = useLanguage();
  const invitation = enabled && !mailFailure ? 'PEOPLE_INVITED' : 'PEOPLE_NOT_INVITED';
  return (
    <Flex wrap="wrap" gap="1">
      <StatusBadge enabled={enabled} />
      {(invited || !credentialsNonExpired) && (
        <Badge tone="warning">{t(invited ? invitation : 'PEOPLE_MUST_CHANGE')}</Badge>
      )}
      {mailFailure && (
        <chakra.p w="full" fontSize="xs" color="fg.muted">
          {t(MAIL_FAILURE_TEXTS[mailFailure])}
        </chakra.p>
      )}
    </Flex>
  );
}

export function useAccountColumns(kind: Kind): Column<AnyAccount>[] {
  const { t } = useLanguage();
  const noRegion = <Badge tone="warning">{t('PEOPLE_NO_REGION')}</Badge>;
  const ownColumns: Record<Kind, Column<AnyAccount>[]> = {
    admin: [],
    localAdmin: [
      {
        header: t('REGIONS'),
        cell: ({ regions = [] }) => regions.map(({ name }) => name).join(', ') || noRegion,
      },
      {
        header: t('PEOPLE_TRANSLATES'),
        cell: ({ translationLanguages = [] }) =>
          translationLanguages.map((locale) => (
            <LanguageName key={toLocaleKey(locale)} locale={locale} />
          )),
      },
    ],
    consultant: [{ header: t('FIELD_REGION'), cell: ({ region }) => region?.name ?? noRegion }],
  };
  return [
    ...usePersonColumns((account: AnyAccount) => account.kokoBaseUser),
    ...ownColumns[kind],
    { header: t('ADMIN_STATUS'), cell: (account) => <Status {...account} /> },
  ];
}
