import type { ReactNode } from 'react';
import { useObservable } from '@/hooks/live';
import { referenceSync } from '@/hooks/syncing';
import { useLanguage } from '@/hooks/use-language';
import { ErrorState } from '@/ui/error-state';
import { Spinner } from '@/ui/spinner';

/** Only a device that has never fetched the profile waits for the network. */
export function FirstDownload(): ReactNode {
  const { t } = useLanguage();
  const { failures } = useObservable(referenceSync);
  if (failures === 0) return <Spinner />;
  return (
    <ErrorState message={t('ERROR_NO_NETWORK')} onRetry={() => void referenceSync.request()} />
  );
}
