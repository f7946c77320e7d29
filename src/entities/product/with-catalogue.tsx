import type { ReactNode } from 'react';
import { useAccount } from '@/hooks/account';
import { activeCatalogue, CatalogueContext, catalogueLanguage } from '@/hooks/catalogue';
import { useLive, useObservable } from '@/hooks/live';
import { referenceSync } from '@/hooks/syncing';
import { LanguageContext, useLanguage } from '@/hooks/use-language';
import { ErrorState } from '@/ui/error-state';
import { Spinner } from '@/ui/spinner';

/** Only a device that has never fetched the catalogue waits for the network. */
function FirstDownload(): ReactNode {
  const { t } = useLanguage();
  const { failures } = useObservable(referenceSync);
  if (failures === 0) return <Spinner />;
  const retry = (): void => void referenceSync.request();
  return <ErrorState message={t('CATALOGUE_NOT_DOWNLOADED')} onRetry={retry} />;
}

interface WithCatalogueProps {
  /** Shown until the catalogue is there, in place of the spinner and the error. */
  fallback?: ReactNode;
  children: ReactNode;
}

/** Provides `useCatalogue()`, and the names of its entries through `useLanguage()`. */
export function WithCatalogue({ fallback, children }: WithCatalogueProps): ReactNode {
  const { uid } = useAccount();
  const stored = useLive(activeCatalogue);
  const texts = useLive(catalogueLanguage);
  if (!texts || stored?.uid !== uid) return fallback ?? <Spinner />;
  if (!stored.catalogue || texts.textsVersion === undefined) return fallback ?? <FirstDownload />;
  return (
    <CatalogueContext value={stored.catalogue}>
      <LanguageContext value={texts.language}>{children}</LanguageContext>
    </CatalogueContext>
  );
}
