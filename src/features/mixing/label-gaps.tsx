import type { ReactNode } from 'react';
import type { SavedBatch } from '@/device/db/batches';
import { useAccount } from '@/hooks/account';
import { useLiveQuery } from '@/hooks/live';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { ButtonLink } from '@/ui/button-link';
import { findResponsiblePerson } from './responsible-person';

/** What the label will lack, said before it is on the jar. */
export function LabelGaps({ batch }: { batch: SavedBatch }): ReactNode {
  const { t, format } = useLanguage();
  const { store } = useAccount();
  const lacksAddress = useLiveQuery(async () => {
    const responsible = await findResponsiblePerson(store);
    return !responsible?.name || responsible.address.length === 0;
  }, [store]);
  const withoutInci = batch.components.filter(({ inci }) => inci.trim() === '');
  const toSalon = <ButtonLink to="/user/my-salon">{t('MY_SALON')}</ButtonLink>;
  return (
    <>
      {lacksAddress && (
        <Alert tone="warning" action={toSalon}>
          {t('MIXING_NO_ADDRESS')}
        </Alert>
      )}
      {withoutInci.length > 0 && (
        <Alert tone="warning">
          {t('MIXING_NO_INCI', { products: format.list(withoutInci.map(({ name }) => name)) })}
        </Alert>
      )}
      {!batch.ingredients && <Alert tone="warning">{t('LABEL_BY_COMPONENT')}</Alert>}
      {batch.useBy === null && <Alert tone="warning">{t('MIXING_NO_USE_BY')}</Alert>}
    </>
  );
}
