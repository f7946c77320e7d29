import type { ReactNode } from 'react';
import type { PeopleQuery } from '@/core/contract/managed-account';
import type { Region } from '@/core/contract/regions';
import { useLanguage } from '@/hooks/use-language';
import { SelectField } from '@/ui/select-field';
import { useListState, type ListState } from '../kit/use-list-state';
import { RegionOptions } from './region-options';

interface RegionalList {
  list: ListState;
  query: PeopleQuery;
  /** The control, where there is more than one region to choose from. */
  filter: ReactNode;
}

/** The state of a list of people that can be narrowed to a region. */
export function useRegionalList(regions: Region[]): RegionalList {
  const { t } = useLanguage();
  const list = useListState({ filters: { region: '' } });
  const regionId = regions.find(({ id }) => String(id) === list.filters.region)?.id;
  const filter = regions.length > 1 && (
    <SelectField
      hideLabel
      label={t('FIELD_REGION')}
      value={regionId ?? ''}
      onChange={(event) => list.setFilters({ region: event.target.value })}
    >
      <option value="">{t('PEOPLE_ALL_REGIONS')}</option>
      <RegionOptions regions={regions} />
    </SelectField>
  );
  return { list, query: { ...list.query, regionId }, filter };
}
