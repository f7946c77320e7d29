import type { ReactNode } from 'react';
import type { Product } from '@/core/domain/catalogue/catalogue';
import { reasonsFor } from '@/core/domain/catalogue/effects';
import type { Condition } from '@/core/domain/formula/formula';
import { isWhollyRecalled } from '@/core/domain/lot/recall-match';
import { OfferWarning } from '@/entities/product/offer-warning';
import { useLanguage } from '@/hooks/use-language';
import { WarningNote } from '@/ui/warning-note';
import { ClientNotes } from './safety/client-notes';
import { useWizard } from './wizard-context';

interface ProductWarningsProps {
  /** Undefined for a product that has left the catalogue. */
  product: Product | undefined;
  conditions: readonly Condition[];
}

/** Everything that speaks against a product, wherever the wizard names it. */
export function ProductWarnings({ product, conditions }: ProductWarningsProps): ReactNode {
  const { t, nameOf, format } = useLanguage();
  const { catalogue, outOfStockIds } = useWizard();
  const { indicators } = catalogue;
  if (!product) return <OfferWarning retired />;

  const harmed = reasonsFor(product, conditions).harms.map((id) => nameOf(indicators.get(id)));
  return (
    <>
      <ClientNotes product={product} />
      {harmed.length > 0 && (
        <WarningNote tone="danger">
          {t('WIZARD_HARMS', { conditions: format.list(harmed) })}
        </WarningNote>
      )}
      {(product.retired || !product.inOffer) && <OfferWarning retired={product.retired} />}
      {isWhollyRecalled(product) && (
        <WarningNote tone="danger">{t('RECALL_DO_NOT_USE')}</WarningNote>
      )}
      {outOfStockIds.has(product.id) && <WarningNote>{t('SHELF_OUT_OF_STOCK')}</WarningNote>}
    </>
  );
}
