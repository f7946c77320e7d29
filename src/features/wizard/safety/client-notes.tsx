import type { ReactNode } from 'react';
import type { Product } from '@/core/domain/catalogue/catalogue';
import { suitabilityOf } from '@/core/domain/safety/suitability';
import { useLanguage } from '@/hooks/use-language';
import { WarningNote } from '@/ui/warning-note';
import { useWizard } from '../wizard-context';

/** Why the client must avoid a product, or that nobody has assessed it. */
export function ClientNotes({ product }: { product: Product }): ReactNode {
  const { t, nameOf, format } = useLanguage();
  const { catalogue, client } = useWizard();
  const { verdict, cautionIds, onHerList, ingredients, isUnchecked } = suitabilityOf(
    product,
    client,
    catalogue.synonyms,
  );
  const cautions = cautionIds.map((id) => nameOf(catalogue.cautions?.get(id)));
  return (
    <>
      {cautions.length > 0 && (
        <WarningNote tone="danger">
          {t('SAFETY_WITHHELD', { cautions: format.list(cautions) })}
        </WarningNote>
      )}
      {ingredients.length > 0 && (
        <WarningNote tone="danger">
          {t('INGREDIENTS_HELD', { ingredients: format.list(ingredients) })}
        </WarningNote>
      )}
      {onHerList && <WarningNote tone="danger">{t('SAFETY_ON_HER_LIST')}</WarningNote>}
      {verdict === 'NOT_ASSESSED' && <WarningNote>{t('SAFETY_NOT_ASSESSED')}</WarningNote>}
      {isUnchecked && <WarningNote>{t('INGREDIENTS_NOT_CHECKED')}</WarningNote>}
    </>
  );
}
