import type { UseQueryResult } from '@tanstack/react-query';
import { CloudOff, RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { faultOfError, NoNetworkError } from '@/device/api/errors';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { Button } from '@/ui/button';
import { EmptyState } from '@/ui/empty-state';
import { ErrorState } from '@/ui/error-state';
import { Spinner } from '@/ui/spinner';

interface LoadedProps<Data> {
  query: UseQueryResult<Data>;
  children: (data: Data) => ReactNode;
}

/** A query's loading, offline and error states. What has loaded stays if a later read fails. */
export function Loaded<Data>({ query, children }: LoadedProps<Data>): ReactNode {
  const { t, describeFault } = useLanguage();
  const { data, error } = query;
  const retry = (): void => void query.refetch();
  const message = describeFault(faultOfError(error));
  const retryButton = (
    <Button icon={RotateCw} busy={query.isFetching} onClick={retry}>
      {t('ACTION_RETRY')}
    </Button>
  );

  if (data !== undefined) {
    return (
      <>
        {error && (
          <Alert tone="warning" title={t('ADMIN_OUT_OF_DATE')} action={retryButton}>
            {message}
          </Alert>
        )}
        {children(data)}
      </>
    );
  }
  if (error instanceof NoNetworkError) {
    return (
      <div role="alert">
        <EmptyState
          icon={CloudOff}
          title={t('ADMIN_OFFLINE_TITLE')}
          description={t('ADMIN_OFFLINE_TEXT')}
          action={retryButton}
        />
      </div>
    );
  }
  return error ? <ErrorState message={message} onRetry={retry} /> : <Spinner />;
}
