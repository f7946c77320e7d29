import type { ReactNode } from 'react';
import type { ProductKind } from '@/core/domain/catalogue/catalogue';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';

/** Names what a stored product loses with its kind. */
export function KindWarning({ from, to }: { from: ProductKind; to: ProductKind }): ReactNode {
  const { t } = useLanguage();
  if (from === to) return null;
  return (
    <Alert tone="warning" title={t('PRODUCT_KIND_CHANGE', { kind: t(`KIND_${from}`) })}>
      <p>{t('PRODUCT_KIND_CHANGE_TEXT')}</p>
      {(from === 'ACTIVE' || from === 'BASE') && <p>{t(`PRODUCT_KIND_LOSS_${from}`)}</p>}
    </Alert>
  );
}
