import { useBlocker, type ShouldBlockFn } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { Button } from '@/ui/button';
import { ConfirmDialog } from '@/ui/confirm-dialog';
import { useWizard } from '../wizard-context';

const leavesWizard: ShouldBlockFn = ({ current, next }) => current.pathname !== next.pathname;

/** Shown while the latest edits exist only on screen. It also asks before the user leaves. */
export function StorageWarning(): ReactNode {
  const { t } = useLanguage();
  const { edit } = useWizard();
  const leaving = useBlocker({ shouldBlockFn: leavesWizard, withResolver: true });
  const writeAgain = (): void => edit((formula) => ({ ...formula }));

  return (
    <>
      <Alert
        tone="danger"
        title={t('WIZARD_STORAGE_FAILED')}
        action={<Button onClick={writeAgain}>{t('ACTION_RETRY')}</Button>}
      >
        {t('WIZARD_STORAGE_FAILED_HINT')}
      </Alert>
      {leaving.status === 'blocked' && (
        <ConfirmDialog
          danger
          title={t('WIZARD_STORAGE_FAILED')}
          confirmLabel={t('WIZARD_LEAVE')}
          onConfirm={leaving.proceed}
          onClose={leaving.reset}
        >
          <p>{t('WIZARD_LEAVE_HINT')}</p>
        </ConfirmDialog>
      )}
    </>
  );
}
