import type { ReactNode } from 'react';
import { useLanguage } from '@/hooks/use-language';
import { Button } from './button';
import { Dialog } from './dialog';

interface ConfirmDialogProps {
  title: string;
  confirmLabel: string;
  /** For what cannot be undone. */
  danger?: boolean;
  busy?: boolean;
  onConfirm: () => void;
  onClose: () => void;
  children: ReactNode;
}

export function ConfirmDialog(props: ConfirmDialogProps): ReactNode {
  const { title, confirmLabel, danger, busy, onConfirm, onClose, children } = props;
  const { t } = useLanguage();
  const footer = (
    <>
      <Button data-autofocus onClick={() => onClose()}>
        {t('ACTION_CANCEL')}
      </Button>
      <Button variant={danger ? 'danger' : 'primary'} busy={busy} onClick={() => onConfirm()}>
        {confirmLabel}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} footer={footer}>
      {children}
    </Dialog>
  );
}
