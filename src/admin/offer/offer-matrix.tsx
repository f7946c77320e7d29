import { Box, Flex, Grid, chakra } from '@chakra-ui/react';
import { Check, SearchX, X } from 'lucide-react';
import type { HTMLAttributes, KeyboardEvent, ReactNode } from 'react';
import type { ProductSummary } from '@/core/contract/entries';
import type { OfferRegion } from '@/core/contract/offer';
import { useLanguage } from '@/hooks/use-language';
import { EmptyState } from '@/ui/empty-state';
import { EditorShell } from '../kit/editor-shell';
import { Matrix, type Cell } from '../kit/matrix';
import { OFFER_LISTS, type OfferList } from './offer-lists';
import { OfferPage, type OfferProps } from './offer-page';
import { SelectAll } from './select-all';
import { useOfferDraft } from './use-offer-draft';
import { useProductFilter } from './use-product-filter';

type OfferCell = Cell<ProductSummary, OfferRegion>;

const SIZES = {
  rowHeight: matchMedia('(pointer: fine)').matches ? 36 : 44,
  columnWidth: 160,
  rowHeaderWidth: 420,
};
const CELLS = {
  '& [role=gridcell]': { cursor: 'pointer' },
  '& [data-good=true]': { bg: 'accent.subtle', color: 'accent' },
  '& [data-good=false]': { bg: 'danger.subtle', color: 'danger' },
  '& [data-edited=true]': { boxShadow: 'inset 0 0 0 3px var(--mx-colors-warning)' },
  '& [role=rowheader] > span': { flex: 1, truncate: true },
};

function OfferGrid({ list, offer, products }: OfferProps): ReactNode {
  const { t } = useLanguage();
  const draft = useOfferDraft(list, offer);
  const { matching, controls } = useProductFilter(products);

  const toggle = ({ row, column }: OfferCell): void =>
    draft.set(column.id, [row.id], !draft.isListed(column.id, row.id));
  const press = (event: KeyboardEvent, active: OfferCell): void => {
    if (event.key !== ' ' && event.key !== 'Enter') return;
    event.preventDefault();
    toggle(active);
  };
  const cell = (place: OfferCell): HTMLAttributes<HTMLDivElement> => {
    const isListed = draft.isListed(place.column.id, place.row.id);
    const looks = {
      'data-good': isListed === list.favours,
      'data-edited': draft.isEdited(place.column.id, place.row.id),
    };
    return {
      ...looks,
      'aria-label': t(`OFFER_${list.name}_${isListed ? 'YES' : 'NO'}`),
      onClick: () => toggle(place),
      children: isListed ? <Check size={18} /> : <X size={14} />,
    };
  };

  return (
    <>
      <Flex wrap="wrap" align="center" gap="4">
        {controls}
      </Flex>
      <EditorShell editor={draft} onCancel={draft.discard}>
        <Box css={CELLS}>
          {matching.length === 0 ? (
            <EmptyState icon={SearchX} title={t('NOTHING_FOUND')} />
          ) : (
            <Matrix
              label={t(`OFFER_${list.name}_MATRIX`)}
              rows={matching}
              columns={offer.regions}
              sizes={SIZES}
              maxHeight="max(20rem, 100dvh - 23rem)"
              corner={t('OFFER_PRODUCT_COUNT', { count: matching.length })}
              rowHeader={({ name, kind, enabled }) => (
                <>
                  <span title={name}>{name}</span>{' '}
                  <small data-optional={enabled}>
                    {t(enabled ? `KIND_${kind}` : 'ADMIN_DISABLED')}
                  </small>
                </>
              )}
              columnHeader={({ id, name }) => (
                <Grid templateColumns="max-content 1fr" alignItems="center" gap="2" px="2">
                  <SelectAll
                    hideLabel
                    label={t('OFFER_SELECT_ALL_IN', { region: name })}
                    draft={draft}
                    regionId={id}
                    products={matching}
                  />
                  <chakra.span lineClamp={2} title={name}>
                    {name}
                  </chakra.span>
                </Grid>
              )}
              cell={cell}
              onKeyDown={press}
            />
          )}
        </Box>
      </EditorShell>
    </>
  );
}

function OfferMatrix({ list }: { list: OfferList }): ReactNode {
  const { t } = useLanguage();
  return (
    <OfferPage list={list} title={t(`OFFER_${list.name}_MATRIX`)}>
      {(loaded) => <OfferGrid {...loaded} />}
    </OfferPage>
  );
}

export const AvailableMatrix = (): ReactNode => <OfferMatrix list={OFFER_LISTS.AVAILABLE} />;
export const DisallowedMatrix = (): ReactNode => <OfferMatrix list={OFFER_LISTS.DISALLOWED} />;
