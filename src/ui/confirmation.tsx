import { chakra } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { faultOfError, isRefusal } from '@/device/api/errors';
import { useBusy } from '@/hooks/use-busy';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from './alert';
import { ConfirmDialog } from './confirm-dialog';
import { notify } from './notify';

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
  const [busy, whileBusy] = useBusy();
  const [error, setError] = useState<unknown>();
  function confirm(): void {
    setError(undefined);
    whileBusy(action).then(() => {
      if (doneMessage) notify({ type: 'SUCCESS', message: doneMessage });
      dialog.onClose();
    }, setError);
  }
  const faults = isRefusal(error) ? error.body.errorDataList : [faultOfError(error)];
  return (
    <ConfirmDialog {...dialog} busy={busy} onConfirm={confirm}>
      {children}
      {error !== undefined && (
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
