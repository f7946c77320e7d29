import type { ReactNode } from 'react';
import type { Report } from '@/core/domain/reaction/report';
import { useLanguage } from '@/hooks/use-language';

interface ReportProductsProps {
  products: Report['products'];
  nameOf: (productId: number) => string;
}

export function ReportProducts({ products, nameOf }: ReportProductsProps): ReactNode {
  const { t } = useLanguage();
  return (
    <ul>
      {products.map(({ productId, lot }, index) => (
        <li key={index}>
          {lot
            ? t('REACTION_LOT', { product: nameOf(productId), lot })
            : t('REACTION_NO_LOT', { product: nameOf(productId) })}
        </li>
      ))}
    </ul>
  );
}
