import type { ReactNode } from 'react';
import type { OfferRegion } from '@/core/contract/offer';
import { getProduct, getProductPage } from '@/core/contract/products';
import { PRODUCT_KINDS } from '@/core/domain/catalogue/catalogue';
import { useLanguage } from '@/hooks/use-language';
import { DetailPart, EntryDetail } from '../entries/entry-detail';
import { EntryList } from '../entries/entry-list';
import { Loaded } from '../kit/loaded';
import { useRead } from '../kit/use-endpoint';
import { SafetyDetail } from '../safety/safety-detail';
import { toJarValues } from './product-values';

function ProductDetail({ id }: { id: number }): ReactNode {
  const { t, format } = useLanguage();
  const query = useRead(getProduct, { query: { id } });
  const listed = (regions: readonly OfferRegion[]): string =>
    format.list(regions.map(({ name }) => name)) || t('PRODUCT_NO_REGION');
  return (
    <Loaded query={query}>
      {(product) => (
        <EntryDetail entry={product}>
          {product.articleNumber && (
            <DetailPart title={t('PRODUCT_ARTICLE_NUMBER')}>{product.articleNumber}</DetailPart>
          )}
          <DetailPart title={t('PRODUCT_AVAILABLE_IN')}>
            {listed(product.availableRegions)}
          </DetailPart>
          <DetailPart title={t('PRODUCT_DISALLOWED_IN')}>
            {listed(product.disallowedRegions)}
          </DetailPart>
          {product.baseProductSuggestions.length > 0 && (
            <DetailPart title={t('PRODUCT_JARS')} wide>
              {product.baseProductSuggestions.map((jar, index) => (
                <p key={index}>{t('PRODUCT_JAR_SUMMARY', toJarValues(jar, format))}</p>
              ))}
            </DetailPart>
          )}
          <SafetyDetail product={product} />
        </EntryDetail>
      )}
    </Loaded>
  );
}

export function ProductList(): ReactNode {
  const { t } = useLanguage();
  return (
    <EntryList
      endpoint={getProductPage}
      editor="/admin/edit/products"
      kinds={PRODUCT_KINDS}
      texts={{ title: t('PRODUCTS_TITLE'), add: t('PRODUCT_ADD'), empty: t('PRODUCTS_EMPTY') }}
      detail={(id) => <ProductDetail id={id} />}
    />
  );
}
