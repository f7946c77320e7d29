import { RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { faultOfError } from '@/device/api/errors';
import type { Fetched } from '@/hooks/use-fetched';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from './alert';
import { Button } from './button';
import { Spinner } from './spinner';

interface WhenFetchedProps<Value> {
  fetched: Fetched<Value>;
  children: (value: Value) => ReactNode;
}

export function WhenFetched<Value>({ fetched, children }: WhenFetchedProps<Value>): ReactNode {
  const { t, describeFault } = useLanguage();
  const { value, error, refetch } = fetched;
  if (error === undefined && value === undefined) return <Spinner />;
  const retry = (
    <Button icon={RotateCw} onClick={refetch}>
      {t('ACTION_RETRY')}
    </Button>
  );
  return (
    <>
      {error !== undefined && (
        <Alert tone="warning" action={retry}>
          {describeFault(faultOfError(error))}
        </Alert>
      )}
      {value !== undefined && children(value)}
    </>
  );
}
