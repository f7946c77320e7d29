import { UserRoundX } from 'lucide-react';
import type { ReactNode } from 'react';
import { isErased } from '@/device/db/write-records';
import { useAccount } from '@/hooks/account';
import { useLiveQuery } from '@/hooks/live';
import { useLanguage } from '@/hooks/use-language';
import { ButtonLink } from '@/ui/button-link';
import { EmptyState } from '@/ui/empty-state';
import { Page } from '@/ui/page';
import { Spinner } from '@/ui/spinner';

export function MissingClient({ uuid }: { uuid: string }): ReactNode {
  const { t } = useLanguage();
  const { store } = useAccount();
  const wasErased = useLiveQuery(() => isErased(store, uuid), [store, uuid]);
  if (wasErased === undefined) return <Spinner />;
  return (
    <Page title={t('CLIENT')} width="prose">
      <EmptyState
        icon={UserRoundX}
        title={t(wasErased ? 'CLIENT_WAS_ERASED' : 'CLIENT_MISSING')}
        description={wasErased ? undefined : t('CLIENT_MISSING_HINT')}
        action={<ButtonLink to="/clients">{t('CLIENTS_ALL')}</ButtonLink>}
      />
    </Page>
  );
}
