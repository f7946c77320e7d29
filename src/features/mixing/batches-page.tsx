import { FlaskConical } from 'lucide-react';
import type { ReactNode } from 'react';
import { listBatches } from '@/device/db/batches';
import { listClients } from '@/device/db/clients';
import { readCopyMarks } from '@/device/db/conflicts';
import { withLotCorrections } from '@/device/db/lot-corrections';
import { useAccount } from '@/hooks/account';
import { useLiveQuery } from '@/hooks/live';
import { useLanguage } from '@/hooks/use-language';
import { EmptyState } from '@/ui/empty-state';
import { Page } from '@/ui/page';
import { Spinner } from '@/ui/spinner';
import { BatchList } from './batch-list';

function SalonBatches(): ReactNode {
  const { t } = useLanguage();
  const { store } = useAccount();
  const records = useLiveQuery(async () => {
    const [recorded, clients] = await Promise.all([listBatches(store), listClients(store)]);
    const batches = await withLotCorrections(store, recorded);
    const originals = await readCopyMarks(store);
    return { batches, originals, clients: new Map(clients.map((client) => [client.uuid, client])) };
  }, [store]);
  const hasSynced = useLiveQuery(async () => Boolean(await store.state.get('lastSyncAt')), [store]);
  if (!records || hasSynced === undefined) return <Spinner />;
  if (records.batches.length > 0) return <BatchList {...records} />;
  if (!hasSynced) return <EmptyState icon={FlaskConical} title={t('MIXING_NOT_FETCHED')} />;
  return (
    <EmptyState icon={FlaskConical} title={t('MIXING_NONE')} description={t('MIXING_NONE_HINT')} />
  );
}

export function BatchesPage(): ReactNode {
  const { t } = useLanguage();
  return (
    <Page title={t('MIXING_BATCHES')} lead={t('MIXING_BATCHES_HINT')}>
      <SalonBatches />
    </Page>
  );
}
