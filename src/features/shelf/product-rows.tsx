import { Box, Flex, chakra } from '@chakra-ui/react';
import { Milk, SearchX } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { PRODUCT_KINDS, type Product } from '@/core/domain/catalogue/catalogue';
import { createMatcher } from '@/core/domain/search';
import { useByName } from '@/entities/product/use-by-name';
import { useCatalogue } from '@/hooks/catalogue';
import { useLanguage } from '@/hooks/use-language';
import { BoundedList } from '@/ui/bounded-list';
import { EmptyState } from '@/ui/empty-state';
import { SearchBox } from '@/ui/search-box';
import { Section } from '@/ui/section';

const AT_A_TIME = 30;
const LIST = {
  px: '4',
  bg: 'bg.surface',
  borderWidth: '1px',
  borderRadius: 'lg',
  '& > li + li': { borderTopWidth: '1px' },
};

interface ProductRowsProps {
  /** A product outside the offer is listed only if the salon has noted something for it. */
  noted: ReadonlyMap<number, unknown>;
  detailsOf: (product: Product) => ReactNode;
  actionsOf: (product: Product, name: string) => ReactNode;
  /** Stands beside the search. */
  children?: ReactNode;
}

/** The salon's products, by kind and name. */
export function ProductRows({
  noted,
  detailsOf,
  actionsOf,
  children,
}: ProductRowsProps): ReactNode {
  const { t, nameOf } = useLanguage();
  const [query, setQuery] = useState('');
  const matches = createMatcher(query);
  const listed = useByName(useCatalogue().products).filter(
    (product) => product.inOffer || noted.has(product.id),
  );
  if (listed.length === 0) return <EmptyState icon={Milk} title={t('SHELF_NO_OFFER')} />;

  const products = listed.filter((product) => matches(nameOf(product)));
  const kinds = PRODUCT_KINDS.filter((kind) => products.some((product) => product.kind === kind));
  return (
    <>
      <Flex wrap="wrap" align="center" columnGap="5" rowGap="2">
        <SearchBox label={t('SHELF_SEARCH')} value={query} onChange={setQuery} flex="0 1 24rem" />
        {children}
      </Flex>
      {products.length === 0 && <EmptyState icon={SearchX} title={t('NOTHING_FOUND')} />}
      {kinds.map((kind) => (
        <Section key={kind} title={t(`KINDS_${kind}`)}>
          <BoundedList
            items={products.filter((product) => product.kind === kind)}
            step={AT_A_TIME}
            css={LIST}
          >
            {(product) => (
              <Flex as="li" key={product.id} wrap="wrap" align="center" columnGap="3" py="2">
                <Box flex="1 1 14rem" minW={0} overflowWrap="anywhere">
                  <chakra.p fontWeight="medium">{nameOf(product)}</chakra.p>
                  <Box fontSize="sm" color="fg.muted">
                    {detailsOf(product)}
                  </Box>
                </Box>
                <Flex wrap="wrap" gap="2" ms="auto">
                  {actionsOf(product, nameOf(product))}
                </Flex>
              </Flex>
            )}
          </BoundedList>
        </Section>
      ))}
    </>
  );
}
