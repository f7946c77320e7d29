import type { ReactNode } from 'react';
import type { ProductSummary } from '@/core/contract/entries';
import { Checkbox } from '@/ui/checkbox';
import type { OfferDraft } from './use-offer-draft';

interface SelectAllProps {
  label: string;
  hideLabel?: boolean;
  draft: OfferDraft;
  regionId: number;
  products: readonly ProductSummary[];
}

/** Lists all the given products in a region or, once all are listed, none. */
export function SelectAll({ draft, regionId, products, ...label }: SelectAllProps): ReactNode {
  const ids = products.map(({ id }) => id);
  const listed = ids.filter((id) => draft.isListed(regionId, id)).length;
  const isAll = listed > 0 && listed === ids.length;
  return (
    <Checkbox
      {...label}
      ref={(box) => {
        if (box) box.indeterminate = listed > 0 && !isAll;
      }}
      checked={isAll}
      disabled={ids.length === 0}
      onChange={() => draft.set(regionId, ids, !isAll)}
    />
  );
}
