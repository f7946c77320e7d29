import type { ReactNode } from 'react';
import type { Product } from '@/core/domain/catalogue/catalogue';
import type { Condition } from '@/core/domain/formula/formula';
import { toggleProduct } from '@/core/domain/formula/formula-edits';
import { useLanguage } from '@/hooks/use-language';
import { ConfirmDialog } from '@/ui/confirm-dialog';
import { ProductWarnings } from '../product-warnings';
import { useWizard } from '../wizard-context';

interface AvoidDialogProps {
  product: Product;
  conditions: readonly Condition[];
  onClose: () => void;
}

export function AvoidDialog({ product, conditions, onClose }: AvoidDialogProps): ReactNode {
  const { t, nameOf } = useLanguage();
  const { catalogue, edit } = useWizard();
  const add = (): void => {
    edit(toggleProduct(product, catalogue.products));
    onClose();
  };
  return (
    <ConfirmDialog
      danger
      title={nameOf(product)}
      confirmLabel={t('WIZARD_ADD_ANYWAY')}
      onConfirm={add}
      onClose={onClose}
    >
      <p>{t('WIZARD_AVOID_WARNING')}</p>
      <ProductWarnings product={product} conditions={conditions} />
    </ConfirmDialog>
  );
}
