import { Link } from '@tanstack/react-router';
import { memo, type ReactNode } from 'react';
import type { CrossTable } from '@/core/contract/scores';
import { useLanguage } from '@/hooks/use-language';

// The links stay out of the tab order: the bar above the table repeats those of the active cell.

export const ProductHeader = memo(function ProductHeader(props: {
  product: CrossTable['products'][number];
}): ReactNode {
  const { t } = useLanguage();
  const { id, name, kind, enabled } = props.product;
  return (
    <>
      <Link to="/admin/edit/products" search={{ id: `${id}` }} tabIndex={-1} data-enabled={enabled}>
        {name}
      </Link>
      <small data-optional>{t(enabled ? `KIND_${kind}` : 'ADMIN_DISABLED')}</small>
    </>
  );
});

export const IndicatorHeader = memo(function IndicatorHeader(props: {
  indicator: CrossTable['indicators'][number];
}): ReactNode {
  const { t } = useLanguage();
  const { id, name, enabled } = props.indicator;
  return (
    <Link
      to="/admin/edit/indicators"
      search={{ id: `${id}` }}
      tabIndex={-1}
      data-enabled={enabled}
      aria-label={enabled ? undefined : `${name} (${t('ADMIN_DISABLED')})`}
    >
      {name}
    </Link>
  );
});
