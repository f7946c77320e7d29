import type { ReactNode } from 'react';
import type { ProductSummary } from '@/core/contract/entries';
import { useLanguage } from '@/hooks/use-language';
import { BoundedList } from '@/ui/bounded-list';
import { TextLink } from '@/ui/text-link';

const LINKS_AT_A_TIME = 40;
const GRID = {
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(min(13rem, 100%), 1fr))',
  gap: '2',
};

interface TermProductsProps {
  ids: readonly number[];
  products: readonly ProductSummary[];
}

/** The products that carry a caution or hold a substance, each a link to its editor. */
export function TermProducts({ ids, products }: TermProductsProps): ReactNode {
  const { t } = useLanguage();
  if (ids.length === 0) return t('TERMS_UNUSED');
  const carriers = products.filter(({ id }) => ids.includes(id));
  return (
    <BoundedList items={carriers} step={LINKS_AT_A_TIME} css={GRID}>
      {({ id, name, enabled }) => (
        <li key={id}>
          <TextLink to="/admin/edit/products" search={{ id: String(id) }}>
            {enabled ? name : t('ENTRY_NAME_DISABLED', { name })}
          </TextLink>
        </li>
      )}
    </BoundedList>
  );
}
