import type { ReactNode } from 'react';
import { referenceOf } from '@/core/domain/reference';
import { deleteFormula, type SavedFormula } from '@/device/db/formulas';
import { useAccount } from '@/hooks/account';
import { now } from '@/hooks/device';
import { useBusy } from '@/hooks/use-busy';
import { useLanguage } from '@/hooks/use-language';
import { ConfirmDialog } from '@/ui/confirm-dialog';
import { notify } from '@/ui/notify';

interface DeleteDialogProps {
  formula: SavedFormula;
  onClose: () => void;
}

export function DeleteDialog({ formula, onClose }: DeleteDialogProps): ReactNode {
  const { t } = useLanguage();
  const { store } = useAccount();
  const [busy, whileBusy] = useBusy();

  async function confirm(): Promise<void> {
    try {
      if (await deleteFormula(store, formula, now())) {
        notify({ type: 'SUCCESS', message: t('FORMULA_DELETED') });
      } else {
        notify({ type: 'INFO', message: t('FORMULA_CHANGED_NOT_DELETED'), seconds: 0 });
      }
      onClose();
    } catch {
      notify({ type: 'ERROR', message: t('STORAGE_WRITE_FAILED') });
    }
  }

  const number = String(formula.id ?? referenceOf(formula.uuid));
  return (
    <ConfirmDialog
      danger
      busy={busy}
      title={t('FORMULA_DELETE_QUESTION', { number })}
      confirmLabel={t('ACTION_DELETE')}
      onConfirm={() => void whileBusy(confirm)}
      onClose={onClose}
    >
      <p>{t('FORMULA_DELETE_HINT')}</p>
    </ConfirmDialog>
  );
}
