import { Box } from '@chakra-ui/react';
import { MapPin } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useLanguage } from '@/hooks/use-language';
import { EmptyState } from '@/ui/empty-state';
import { SelectField } from '@/ui/select-field';
import { DiscardDialog } from '../kit/unsaved-guard';
import { OFFER_LISTS, type OfferList } from './offer-lists';
import { OfferPage, type OfferProps } from './offer-page';
import { RegionProducts } from './region-products';
import { useOfferDraft } from './use-offer-draft';

function RegionEditor({ list, offer, products }: OfferProps): ReactNode {
  const { t } = useLanguage();
  const { regions } = offer;
  const [chosen, setChosen] = useState('');
  /** A choice that waits until the administrator saves or discards the edits. */
  const [wanted, setWanted] = useState<string>();
  const draft = useOfferDraft(list, offer, () => setChosen(''));
  const region = regions.find(({ id }) => regions.length === 1 || String(id) === chosen);

  const choose = (id: string): void => {
    draft.discard();
    setChosen(id);
    setWanted(undefined);
  };
  return (
    <>
      <Box maxW={{ sm: '20rem' }}>
        <SelectField
          label={t('FIELD_REGION')}
          value={region?.id ?? ''}
          onChange={(event) => (draft.dirty ? setWanted : choose)(event.target.value)}
        >
          {regions.length > 1 && <option value="">{t('FIELD_CHOOSE')}</option>}
          {regions.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </SelectField>
      </Box>
      {region ? (
        <RegionProducts
          list={list}
          products={products}
          regionId={region.id}
          draft={draft}
          onCancel={() => choose('')}
        />
      ) : (
        <EmptyState icon={MapPin} title={t('OFFER_CHOOSE_REGION')} />
      )}
      {wanted !== undefined && (
        <DiscardDialog onDiscard={() => choose(wanted)} onClose={() => setWanted(undefined)} />
      )}
    </>
  );
}

function RegionOffer({ list }: { list: OfferList }): ReactNode {
  const { t } = useLanguage();
  return (
    <OfferPage list={list} title={t(`OFFER_${list.name}_TITLE`)}>
      {(loaded) => <RegionEditor {...loaded} />}
    </OfferPage>
  );
}

export const AvailableInRegion = (): ReactNode => <RegionOffer list={OFFER_LISTS.AVAILABLE} />;
export const DisallowedInRegion = (): ReactNode => <RegionOffer list={OFFER_LISTS.DISALLOWED} />;
