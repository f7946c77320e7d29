import { Grid } from '@chakra-ui/react';
import { CloudCheck, RefreshCw } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { listConflicts } from '@/device/db/conflicts';
import { readSyncSummary } from '@/device/db/sync-summary';
import { listUnsentRecords, type UnsentRecord } from '@/device/db/unsent-records';
import { useAccount } from '@/hooks/account';
import { useObservable, useLiveQuery } from '@/hooks/live';
import { useSyncStanding } from '@/hooks/sync-standing';
import { recordsSync, syncNow } from '@/hooks/syncing';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { BoundedList } from '@/ui/bounded-list';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { EmptyState } from '@/ui/empty-state';
import { notify } from '@/ui/notify';
import { Page } from '@/ui/page';
import { Section } from '@/ui/section';
import { Spinner } from '@/ui/spinner';
import { ConflictCard } from './conflict-card';
import { Readiness } from './readiness';
import { Transfer } from './transfer';
import { UnsentCard } from './unsent-card';

const STACK = { display: 'grid', gap: '3' };

function SyncNowButton(): ReactNode {
  const { t } = useLanguage();
  const { store } = useAccount();
  const [busy, setBusy] = useState(false);
  async function sync(): Promise<void> {
    setBusy(true);
    const succeeded = await syncNow();
    setBusy(false);
    if (!succeeded) return notify({ type: 'ERROR', message: t('ERROR_NO_NETWORK') });
    const { needingAttention: refused } = await readSyncSummary(store);
    if (refused > 0) notify({ type: 'INFO', message: t('SYNC_LEFT_REFUSED', { count: refused }) });
    else notify({ type: 'SUCCESS', message: t('SYNC_SUCCEEDED') });
  }
  return (
    <Button variant="primary" icon={RefreshCw} busy={busy} onClick={() => void sync()}>
      {t('SYNC_NOW')}
    </Button>
  );
}

function UnsentSection({ title, records }: { title: string; records: UnsentRecord[] }): ReactNode {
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
  const { failures } = useObservable(recordsSync);
  const lastSyncAt = useSyncStanding(uid)?.lastSyncAt;
  const records = useLiveQuery(() => listUnsentRecords(store), [store]);
  const conflicts = useLiveQuery(() => listConflicts(store), [store]);
  if (!records || !conflicts) return <Spinner />;

  const refused = records.filter(({ latest }) => latest.refusal);
  const waiting = records.filter(({ latest }) => !latest.refusal);
  const lead = lastSyncAt ? t('SYNC_LAST', { time: format.dateTime(lastSyncAt) }) : t('SYNC_NEVER');
  return (
    <Page title={t('SYNC_TITLE')} lead={lead} actions={<SyncNowButton />}>
      {failures > 0 && <Alert title={t('SYNC_FAILING')}>{t('SYNC_FAILING_HINT')}</Alert>}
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
      <UnsentSection title={t('STATE_ATTENTION')} records={refused} />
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
