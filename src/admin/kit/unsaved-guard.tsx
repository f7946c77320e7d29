import { useBlocker } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useLanguage } from '@/hooks/use-language';
import { ConfirmDialog } from '@/ui/confirm-dialog';

interface DiscardDialogProps {
  onDiscard: () => void;
  onClose: () => void;
}

export function DiscardDialog({ onDiscard, onClose }: DiscardDialogProps): ReactNode {
  const { t } = useLanguage();
  return (
    <ConfirmDialog
      danger
      title={t('ADMIN_UNSAVED_TITLE')}
      confirmLabel={t('ADMIN_UNSAVED_DISCARD')}
      onConfirm={onDiscard}
      onClose={onClose}
    >
      {t('ADMIN_UNSAVED_TEXT')}
    </ConfirmDialog>
  );
}

const always = (): boolean => true;

/** While mounted, asks before the address changes or the tab closes. */
export function UnsavedGuard(): ReactNode {
  const blocker = useBlocker({ shouldBlockFn: always, withResolver: true });
  if (blocker.status !== 'blocked') return null;
  return <DiscardDialog onDiscard={blocker.proceed} onClose={blocker.reset} />;
}
