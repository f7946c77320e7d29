import type { ReactNode } from 'react';
import type { Status } from '@/core/contract/system';
import { useLanguage } from '@/hooks/use-language';
import { DataTable } from '../kit/data-table';
import { Section } from '../kit/section';

export function ReleaseSection({ releases }: Pick<Status, 'releases'>): ReactNode {
  const { t, format } = useLanguage();
  return (
    <Section title={t('STATUS_RELEASES')} hint={t('STATUS_RELEASES_HINT')}>
      <DataTable
        label={t('STATUS_RELEASE')}
        rows={releases}
        rowKey={({ release }) => release ?? ''}
        columns={[
          {
            header: t('STATUS_RELEASE'),
            cell: ({ release }) => release ?? t('STATUS_RELEASE_UNNAMED'),
          },
          { header: t('STATUS_LOGINS'), cell: ({ logins }) => format.number(logins) },
          {
            header: t('STATUS_LAST_CONTACT'),
            cell: ({ lastContactAt }) => format.dateTime(lastContactAt),
          },
        ]}
      />
    </Section>
  );
}
