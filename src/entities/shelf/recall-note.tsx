import type { ReactNode } from 'react';
import { reachOfLot } from '@/core/domain/lot/recall-match';
import { useCatalogue } from '@/hooks/catalogue';
import { useLanguage } from '@/hooks/use-language';
import { WarningNote } from '@/ui/warning-note';

export function RecallNote({ productId, lot }: { productId: number; lot: string }): ReactNode {
  const { t } = useLanguage();
  const product = useCatalogue().products.get(productId);
  const reach = reachOfLot(product, lot);
  if (reach === 'HOLDS') return <WarningNote tone="danger">{t('RECALL_DO_NOT_USE')}</WarningNote>;
  const lots = product?.recalls?.flatMap((recall) => recall.lots).join(', ') ?? '';
  return reach && <WarningNote>{t('RECALL_CHECK_BOTTLE', { lots })}</WarningNote>;
}
