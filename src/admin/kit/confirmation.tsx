import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { faultOfError } from '@/api/errors';
import { useLanguage } from '@/i18n/context';
import { Alert } from '@/ui/alert';
import { ConfirmDialog } from '@/ui/confirm-dialog';

interface ConfirmationProps {
  title: string;
  confirmLabel: string;
  danger?: boolean;
  action: () => Promise<unknown>;
  onClose: () => void;
  children: ReactNode;
}

/** Asks before an action. It closes when the action succeeds, and says why when it fails. */
export function Confirmation({ action, children, ...dialog }: ConfirmationProps): ReactNode {
  const { describeFault } = useLanguage();
  const { mutate, isPending, error } = useMutation({
    mutationFn: () => action(),
    onSuccess: () => dialog.onClose(),
  });
  return (
    <ConfirmDialog {...dialog} busy={isPending} onConfirm={mutate}>
      {children}
      {error && <Alert tone="danger">{describeFault(faultOfError(error))}</Alert>}
    </ConfirmDialog>
  );
}
