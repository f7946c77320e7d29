import type { ReactNode } from 'react';
import { getIndicator, getIndicatorPage } from '@/core/contract/indicators';
import { INDICATOR_CATEGORIES } from '@/core/domain/catalogue/catalogue';
import { useLanguage } from '@/hooks/use-language';
import { EntryDetail } from '../entries/entry-detail';
import { EntryList } from '../entries/entry-list';
import { Loaded } from '../kit/loaded';
import { useRead } from '../kit/use-endpoint';

function IndicatorDetail({ id }: { id: number }): ReactNode {
  const query = useRead(getIndicator, { query: { id } });
  return <Loaded query={query}>{(indicator) => <EntryDetail entry={indicator} />}</Loaded>;
}

export function IndicatorList(): ReactNode {
  const { t } = useLanguage();
  return (
    <EntryList
      endpoint={getIndicatorPage}
      editor="/admin/edit/indicators"
      kinds={INDICATOR_CATEGORIES}
      texts={{
        title: t('INDICATORS_TITLE'),
        add: t('INDICATOR_ADD'),
        empty: t('INDICATORS_EMPTY'),
      }}
      detail={(id) => <IndicatorDetail id={id} />}
    />
  );
}
