import { MapPin } from 'lucide-react';
import type { ReactNode } from 'react';
import { getOutline, type ProductSummary } from '@/core/contract/entries';
import type { Offer } from '@/core/contract/offer';
import { useLanguage } from '@/hooks/use-language';
import { EmptyState } from '@/ui/empty-state';
import { Page } from '@/ui/page';
import { Loaded } from '../kit/loaded';
import { useRead } from '../kit/use-endpoint';
import { useNaming } from '../kit/use-naming';
import type { OfferList } from './offer-lists';

export interface OfferProps {
  list: OfferList;
  offer: Offer;
  /** By name. */
  products: readonly ProductSummary[];
}

interface OfferPageProps {
  list: OfferList;
  title: string;
  children: (loaded: OfferProps) => ReactNode;
}

export function OfferPage({ list, title, children }: OfferPageProps): ReactNode {
  const { t } = useLanguage();
  const outline = useRead(getOutline, { query: useNaming(), keepPrevious: true });
  const offer = useRead(list.read);

  const content = (loaded: OfferProps): ReactNode => {
    if (loaded.offer.regions.length === 0) {
      return (
        <EmptyState
          icon={MapPin}
          title={t('OFFER_NO_REGIONS')}
          description={t('OFFER_NO_REGIONS_HINT')}
        />
      );
    }
    if (loaded.products.length === 0) return <EmptyState title={t('PRODUCTS_EMPTY')} />;
    return children(loaded);
  };
  return (
    <Page title={title} lead={t(`OFFER_${list.name}_LEAD`)}>
      <Loaded query={offer}>
        {(data) => (
          <Loaded query={outline}>
            {({ products }) => content({ list, offer: data, products })}
          </Loaded>
        )}
      </Loaded>
    </Page>
  );
}
