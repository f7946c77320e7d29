import { chakra } from '@chakra-ui/react';
import { ChartBar } from 'lucide-react';
import type { ReactNode } from 'react';
import { getInsights, getQuietSalons, type Insights } from '@/core/contract/insights';
import { useLanguage } from '@/hooks/use-language';
import { EmptyState } from '@/ui/empty-state';
import { Page } from '@/ui/page';
import { SelectField } from '@/ui/select-field';
import { Loaded } from '../kit/loaded';
import { useRead } from '../kit/use-endpoint';
import { useUrlState } from '../kit/use-url-state';
import { QuietSalons } from './quiet-salons';
import { UsageFigures } from './usage-figures';
import { PATIENTLY, useEntryNames } from './use-entry-names';

export function InsightsPage(): ReactNode {
  const { t } = useLanguage();
  const insights = useRead(getInsights, PATIENTLY);
  const quiet = useRead(getQuietSalons);
  const { outline, nameOf } = useEntryNames();
  const [{ region }, setFilter] = useUrlState({ region: '' });
  const all = insights.data?.regions ?? [];
  const chosen = all.find(({ id }) => String(id) === region);

  function figuresOf({ months }: Insights): ReactNode {
    const regions = chosen ? [chosen] : all;
    const salons = regions.reduce((sum, { sharingSalons }) => sum + sharingSalons, 0);
    const sharing = t('INSIGHTS_SHARING_SALONS', { salons });
    if (regions.every((each) => each.months.length === 0)) {
      const description = `${t('INSIGHTS_EMPTY_HINT')} ${sharing}`;
      return <EmptyState icon={ChartBar} title={t('INSIGHTS_EMPTY')} description={description} />;
    }
    return (
      <>
        <chakra.p color="fg.muted">{`${t('INSIGHTS_PRIVACY')} ${sharing}`}</chakra.p>
        <Loaded query={outline}>{() => <UsageFigures {...{ months, regions, nameOf }} />}</Loaded>
      </>
    );
  }

  const picker = all.length > 1 && (
    <SelectField
      label={t('INSIGHTS_REGION')}
      hideLabel
      value={chosen?.id ?? ''}
      onChange={({ target }) => setFilter({ region: target.value })}
    >
      <option value="">{t('INSIGHTS_ALL_REGIONS')}</option>
      {all.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </SelectField>
  );
  return (
    <Page title={t('INSIGHTS_TITLE')} lead={t('INSIGHTS_LEAD')} actions={picker} width="full">
      <Loaded query={insights}>{figuresOf}</Loaded>
      <Loaded query={quiet}>
        {(salons) => (
          <QuietSalons
            salons={salons.filter(({ regionId }) => !chosen || regionId === chosen.id)}
          />
        )}
      </Loaded>
    </Page>
  );
}
