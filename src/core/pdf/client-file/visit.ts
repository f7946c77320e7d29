import { noonOf } from '@/core/domain/day';
import type { Visit } from '@/core/domain/visit/visit';
import { jarNumberIn } from './jar-number';
import type { Context, Entry, Stored } from './section';

export function describeVisit(visit: Stored<Visit>, context: Context): Entry {
  const { catalogue, translator, format } = context;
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
      { label: t('FOLLOW_UP_JAR'), value: batchUuid ? jarNumberIn(context, batchUuid) : '' },
      { label: t('FOLLOW_UP_USE'), value: regularity ? t(`FOLLOW_UP_USE_${regularity}`) : '' },
      { label: t('FOLLOW_UP_NOTE'), value: note },
    ],
  };
}
