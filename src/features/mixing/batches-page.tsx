import { FlaskConical } from 'lucide-react';
import type { ReactNode } from 'react';
import { readCopyMarks } from '@/device/db/conflicts';
import { readJarList } from '@/device/db/lists';
import { useAccount } from '@/hooks/account';
import { useHasSynced } from '@/hooks/has-synced';
import { useLiveQuery } from '@/hooks/live';
import { useLanguage } from '@/hooks/use-language';
import { useListing } from '@/hooks/use-listing';
import { EmptyState } from '@/ui/empty-state';
import { Page } from '@/ui/page';
import { Spinner } from '@/ui/spinner';
import { BatchList } from './batch-list';

function SalonBatches(): ReactNode {
  const { t } = useLanguage();
  const { store } = useAccount();
  const jars = useListing(readJarList);
  const originals = useLiveQuery(() => readCopyMarks(store), [store]);
  const hasSynced = useHasSynced();
  if (!jars || !originals || hasSynced === undefined) return <Spinner />;
  if (jars.rows.length > 0 || !jars.isWhole) return <BatchList jars={jars} originals={originals} />;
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
