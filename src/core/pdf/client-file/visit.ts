import { noonOf } from '@/core/domain/day';
import { referenceOf } from '@/core/domain/reference';
import type { Visit } from '@/core/domain/visit/visit';
import type { Context, Entry, Stored } from './section';

export function describeVisit(
  visit: Stored<Visit>,
  { catalogue, translator, format }: Context,
): Entry {
  const { t, nameOf } = translator;
  const { day, severities, batchUuid, regularity, note } = visit;
  const ratings = severities.map(
    ({ skinIndicatorId, severity }) =>
      `${nameOf(catalogue.indicators.get(skinIndicatorId))} · ${t(`RATING_${severity}`)}`,
  );
  return {
    heading: format.date(noonOf(day)),
    facts: [
      { label: t('RATING'), value: ratings.join('\n') },
      { label: t('FOLLOW_UP_JAR'), value: batchUuid ? referenceOf(batchUuid) : '' },
      { label: t('FOLLOW_UP_USE'), value: regularity ? t(`FOLLOW_UP_USE_${regularity}`) : '' },
      { label: t('FOLLOW_UP_NOTE'), value: note },
    ],
  };
}
