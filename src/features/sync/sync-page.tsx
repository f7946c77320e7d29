import { Grid } from '@chakra-ui/react';
import { CloudCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { listConflicts } from '@/device/db/conflicts';
import { needsAttention } from '@/device/db/unsent-records';
import { useAccount } from '@/hooks/account';
import { useLiveQuery } from '@/hooks/live';
import { useSyncStanding } from '@/hooks/sync-standing';
import { useLanguage } from '@/hooks/use-language';
import { BoundedList } from '@/ui/bounded-list';
import { Card } from '@/ui/card';
import { EmptyState } from '@/ui/empty-state';
import { Page } from '@/ui/page';
import { Section } from '@/ui/section';
import { Spinner } from '@/ui/spinner';
import { ConflictCard } from './conflict-card';
import { listCards, type ListedRecord } from './list-cards';
import { ProblemAlerts } from './problem-alerts';
import { Readiness } from './readiness';
import { SyncNowButton } from './sync-now-button';
import { Transfer } from './transfer';
import { UnsentCard } from './unsent-card';

const STACK = { display: 'grid', gap: '3' };

function UnsentSection({ title, records }: { title: string; records: ListedRecord[] }): ReactNode {
  if (records.length === 0) return null;
  return (
    <Section title={title}>
      <BoundedList items={records} step={10} css={STACK}>
        {(record) => (
          <li key={record.latest.key}>
            <UnsentCard record={record} />
          </li>
        )}
      </BoundedList>
    </Section>
  );
}

export function SyncPage(): ReactNode {
  const { t, format } = useLanguage();
  const { uid, store } = useAccount();
  const lastSyncAt = useSyncStanding(uid)?.lastSyncAt;
  const records = useLiveQuery(() => listCards(store), [store]);
  const conflicts = useLiveQuery(() => listConflicts(store), [store]);
  if (!records || !conflicts) return <Spinner />;

  const troubled = records.filter(({ latest }) => needsAttention(latest));
  const waiting = records.filter(({ latest }) => !needsAttention(latest));
  const lead = lastSyncAt ? t('SYNC_LAST', { time: format.dateTime(lastSyncAt) }) : t('SYNC_NEVER');
  return (
    <Page title={t('SYNC_TITLE')} lead={lead} actions={<SyncNowButton />}>
      <ProblemAlerts />
      {conflicts.length > 0 && (
        <Section title={t('CONFLICTS')}>
          <BoundedList items={conflicts} step={10} css={STACK}>
            {(conflict) => (
              <li key={conflict.id}>
                <ConflictCard conflict={conflict} />
              </li>
            )}
          </BoundedList>
        </Section>
      )}
      <UnsentSection title={t('STATE_ATTENTION')} records={troubled} />
      <UnsentSection title={t('STATE_WAITING')} records={waiting} />
      {records.length + conflicts.length === 0 && (
        <Card p="0">
          <EmptyState
            icon={CloudCheck}
            title={t('SYNC_NOTHING')}
            description={t('SYNC_NOTHING_HINT')}
          />
        </Card>
      )}
      <Grid templateColumns={{ md: '1fr 1fr' }} gap="6">
        <Section title={t('SYNC_THIS_DEVICE')}>
          <Readiness />
        </Section>
        <Section title={t('TRANSFER_TITLE')}>
          <Transfer hasUnsent={records.length > 0} />
        </Section>
      </Grid>
    </Page>
  );
}
