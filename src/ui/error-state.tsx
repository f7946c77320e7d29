import { CircleAlert, RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLanguage } from '@/hooks/use-language';
import { Button } from './button';
import { EmptyState } from './empty-state';

interface ErrorStateProps {
  message: string;
  onRetry?: () => void;
}

export function ErrorState({ message, onRetry }: ErrorStateProps): ReactNode {
  const { t } = useLanguage();
  const retry = onRetry && (
    <Button icon={RotateCw} onClick={() => onRetry()}>
      {t('ACTION_RETRY')}
    </Button>
  );
  return (
    <div role="alert">
      <EmptyState
        icon={CircleAlert}
        title={t('FAILED_TITLE')}
        description={message}
        action={retry}
      />
    </div>
  );
}
