import { RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { getStatus } from '@/core/contract/system';
import { useLanguage } from '@/hooks/use-language';
import { Button } from '@/ui/button';
import { Page } from '@/ui/page';
import { Loaded } from '../kit/loaded';
import { useRead } from '../kit/use-endpoint';
import { MailSection } from './mail-section';
import { ReleaseSection } from './release-section';
import { StorageCards } from './storage-cards';

export function StatusPage(): ReactNode {
  const { t, format } = useLanguage();
  const query = useRead(getStatus);
  const { data } = query;
  return (
    <Page
      title={t('STATUS_TITLE')}
      lead={
        data && t('STATUS_LEAD', { release: data.release, time: format.dateTime(data.checkedAt) })
      }
      width="full"
      actions={
        <Button icon={RotateCw} busy={query.isFetching} onClick={() => void query.refetch()}>
          {t('STATUS_CHECK_AGAIN')}
        </Button>
      }
    >
      <Loaded query={query}>
        {(status) => (
          <>
            <StorageCards status={status} />
            <MailSection mail={status.mail} />
            <ReleaseSection releases={status.releases} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
