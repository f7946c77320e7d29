import { Flex, chakra } from '@chakra-ui/react';
import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLanguage } from '@/hooks/use-language';
import { BoundedList } from '@/ui/bounded-list';
import { Card } from '@/ui/card';
import { EmptyState } from '@/ui/empty-state';
import { Switch } from '@/ui/switch';
import { EditorShell } from '../kit/editor-shell';
import type { OfferProps } from './offer-page';
import { SelectAll } from './select-all';
import type { OfferDraft } from './use-offer-draft';
import { useProductFilter } from './use-product-filter';

const SWITCHES_AT_A_TIME = 150;
const GRID = {
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(min(19rem, 100%), 1fr))',
  columnGap: '6',
};

interface RegionProductsProps extends Omit<OfferProps, 'offer'> {
  regionId: number;
  draft: OfferDraft;
  onCancel: () => void;
}

/** A switch for each product, in one region. */
export function RegionProducts(props: RegionProductsProps): ReactNode {
  const { list, products, regionId, draft, onCancel } = props;
  const { t } = useLanguage();
  const { matching, controls } = useProductFilter(products);
  const count = products.filter(({ id }) => draft.isListed(regionId, id)).length;

  return (
    <>
      <Flex wrap="wrap" align="center" gap="4">
        {controls}
      </Flex>
      <EditorShell editor={draft} onCancel={onCancel}>
        <Card pt="3">
          <Flex
            wrap="wrap"
            align="center"
            justify="space-between"
            columnGap="4"
            mb="3"
            pb="2"
            borderBottomWidth="1px"
          >
            <SelectAll
              label={t('OFFER_SELECT_ALL', { count: matching.length })}
              draft={draft}
              regionId={regionId}
              products={matching}
            />
            <chakra.output color="fg.muted">
              {t(`OFFER_${list.name}_COUNT`, { count, total: products.length })}
            </chakra.output>
          </Flex>
          <BoundedList items={matching} step={SWITCHES_AT_A_TIME} css={GRID}>
            {({ id, name, enabled }) => (
              <li key={id}>
                <Switch
                  label={enabled ? name : t('ENTRY_NAME_DISABLED', { name })}
                  checked={draft.isListed(regionId, id)}
                  onChange={(event) => draft.set(regionId, [id], event.target.checked)}
                />
              </li>
            )}
          </BoundedList>
          {matching.length === 0 && <EmptyState icon={SearchX} title={t('NOTHING_FOUND')} />}
        </Card>
      </EditorShell>
    </>
  );
}
