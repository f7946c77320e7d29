import { chakra } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { markNoticesRead, type MySalon } from '@/core/contract/my-salon';
import { faultOfError } from '@/device/api/errors';
import { useAccount } from '@/hooks/account';
import { useBusy } from '@/hooks/use-busy';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { Button } from '@/ui/button';
import { notify } from '@/ui/notify';
import { Section } from '@/ui/section';
import type { Act } from './act';

type Notices = Pick<MySalon, 'notices'>;

function NoticeList({ notices }: Notices): ReactNode {
  const { t, format } = useLanguage();
  return (
    <ul>
      {notices.map(({ id, type, subject, actor, createdAt }) => (
        <chakra.li key={id} overflowWrap="anywhere" _notFirst={{ mt: '2' }}>
          {t(`SALON_NOTICE_${type}`, { email: subject })}
          <chakra.p fontSize="sm">
            {t('SALON_NOTICE_BY', { email: actor, time: format.dateTime(createdAt) })}
          </chakra.p>
        </chakra.li>
      ))}
    </ul>
  );
}

export function News({ notices, act }: Notices & { act: Act }): ReactNode {
  const { t, describeFault } = useLanguage();
  const { api } = useAccount();
  const [busy, whileBusy] = useBusy();
  const unread = notices.filter(({ isRead }) => !isRead);
  const [latest] = unread;
  if (!latest) return null;
  const markRead = (): void => {
    whileBusy(() => act(api.call(markNoticesRead, { body: { id: latest.id } }))).catch(
      (error: unknown) => notify({ type: 'ERROR', message: describeFault(faultOfError(error)) }),
    );
  };
  const action = (
    <Button busy={busy} onClick={markRead}>
      {t('SALON_NEWS_READ')}
    </Button>
  );
  return (
    <Alert tone="warning" action={action}>
      <NoticeList notices={unread} />
    </Alert>
  );
}

export function History({ notices }: Notices): ReactNode {
  const { t } = useLanguage();
  const read = notices.filter(({ isRead }) => isRead);
  if (read.length === 0) return null;
  return (
    <Section title={t('SALON_HISTORY')}>
      <NoticeList notices={read} />
    </Section>
  );
}
