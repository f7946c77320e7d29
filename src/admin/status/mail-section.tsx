import type { ReactNode } from 'react';
import type { Status } from '@/core/contract/system';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { Badge } from '@/ui/badge';
import { DataTable } from '../kit/data-table';
import { MAIL_FAILURE_TEXTS } from '../kit/mail-failure-texts';
import { Section } from '../kit/section';

export function MailSection({ mail }: Pick<Status, 'mail'>): ReactNode {
  const { t, format } = useLanguage();
  const hint = t('STATUS_MAIL_WAITING', { count: format.number(mail.waiting) });
  return (
    <Section title={t('STATUS_MAIL')} hint={hint}>
      {!mail.hasServer && <Alert tone="warning">{t('STATUS_MAIL_NO_SERVER')}</Alert>}
      {mail.failures.length === 0 ? (
        mail.hasServer && <p>{t('STATUS_MAIL_NO_FAILURES')}</p>
      ) : (
        <DataTable
          label={t('STATUS_MAIL_FAILURES')}
          rows={mail.failures}
          rowKey={({ id }) => id}
          columns={[
            { header: t('STATUS_MAIL_TO'), cell: ({ recipient }) => recipient },
            {
              header: t('STATUS_MAIL_CAUSE'),
              cell: ({ failure }) => t(MAIL_FAILURE_TEXTS[failure]),
            },
            { header: t('STATUS_MAIL_TRIED'), cell: ({ failedAt }) => format.dateTime(failedAt) },
            {
              header: t('STATUS_MAIL_NEXT'),
              cell: ({ isGivenUp }) => (
                <Badge tone={isGivenUp ? 'danger' : 'warning'}>
                  {t(isGivenUp ? 'STATUS_MAIL_GIVEN_UP' : 'STATUS_MAIL_RETRIED')}
                </Badge>
              ),
            },
          ]}
        />
      )}
    </Section>
  );
}
