import { chakra } from '@chakra-ui/react';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { faultOfError, isRefusal } from '@/device/api/errors';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { ConfirmDialog } from '@/ui/confirm-dialog';
import { notify } from '@/ui/notify';

interface ConfirmationProps {
  title: string;
  confirmLabel: string;
  danger?: boolean;
  action: () => Promise<unknown>;
  /** Announced once the action has succeeded. */
  doneMessage?: string;
  /** Heads reasons that do not say by themselves what has failed. */
  failureTitle?: string;
  onClose: () => void;
  children: ReactNode;
}

/** Asks before an action. It closes when the action succeeds, and gives every reason if not. */
export function Confirmation(props: ConfirmationProps): ReactNode {
  const { action, doneMessage, failureTitle, children, ...dialog } = props;
  const { describeFault } = useLanguage();
  const { mutate, isPending, error } = useMutation({
    mutationFn: () => action(),
    onSuccess() {
      if (doneMessage) notify({ type: 'SUCCESS', message: doneMessage });
      dialog.onClose();
    },
  });
  const faults = isRefusal(error) ? error.body.errorDataList : [faultOfError(error)];
  return (
    <ConfirmDialog {...dialog} busy={isPending} onConfirm={mutate}>
      {children}
      {error && (
        <Alert tone="danger" title={failureTitle}>
          {faults.map((fault) => (
            <chakra.p key={fault.translationKey} _notFirst={{ mt: '2' }}>
              {describeFault(fault)}
            </chakra.p>
          ))}
        </Alert>
      )}
    </ConfirmDialog>
  );
}
