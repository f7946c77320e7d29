import * as v from 'valibot';
import type { AdminIndicator, PostedIndicator } from '@/core/contract/indicators';
import { INDICATOR_CATEGORIES, type IndicatorCategory } from '@/core/domain/catalogue/catalogue';
import type { LocaleKey } from '@/core/domain/locale';
import { entryValueFields, toEntryValues, type EntryValues } from '../entries/entry-values';

interface IndicatorValues extends EntryValues {
  kind: IndicatorCategory;
}

export function toIndicatorValues(
  indicator: AdminIndicator | undefined,
  locales: readonly LocaleKey[],
): IndicatorValues {
  return {
    ...toEntryValues(indicator, locales),
    kind: indicator?.skinIndicatorCategory ?? 'CONDITION',
  };
}

export function indicatorSchema(
  opened: EntryValues,
): v.GenericSchema<IndicatorValues, PostedIndicator> {
  return v.pipe(
    v.object({ ...entryValueFields(opened), kind: v.picklist(INDICATOR_CATEGORIES) }),
    v.transform(({ kind, scores, ...entry }) => ({
      ...entry,
      skinIndicatorCategory: kind,
      indicatorToProductEvaluation: scores,
    })),
  );
}
