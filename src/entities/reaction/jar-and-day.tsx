import { Grid } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import * as v from 'valibot';
import { dayOf, noonOf } from '@/core/domain/day';
import { DaySchema } from '@/core/domain/values';
import type { SavedBatch } from '@/device/db/batches';
import { now } from '@/hooks/device';
import { useLanguage } from '@/hooks/use-language';
import type { FieldBinding } from '@/ui/form/use-schema-form';
import { SelectField } from '@/ui/select-field';
import { TextField } from '@/ui/text-field';

export const JAR_AND_DAY = { batchUuid: v.string(), day: DaySchema };

/** A jar that a tablet with a fast clock mixed "tomorrow" can still be named today. */
export function isPossibleDay(
  jars: readonly SavedBatch[],
  { batchUuid, day }: { batchUuid: string; day: string },
): boolean {
  const today = dayOf(now());
  const mixedOn = jars.find(({ uuid }) => uuid === batchUuid)?.mixedOn ?? today;
  return day === today || (day >= mixedOn && day < today);
}

/** The jar gets the room, since two of one day differ only at the end of their numbers. */
const COLUMNS = { base: 'minmax(0, 1fr)', md: 'minmax(0, 1fr) 11rem' };

interface JarAndDayProps {
  jars: readonly SavedBatch[];
  dayLabel: string;
  field: (name: 'batchUuid' | 'day') => FieldBinding;
}

export function JarAndDay({ jars, dayLabel, field }: JarAndDayProps): ReactNode {
  const { t, format } = useLanguage();
  return (
    <Grid templateColumns={COLUMNS} gap="4">
      <SelectField label={t('REACTION_JAR')} {...field('batchUuid')}>
        {jars.map(({ uuid, number, mixedOn }) => (
          <option key={uuid} value={uuid}>
            {format.date(noonOf(mixedOn))} · {number}
          </option>
        ))}
      </SelectField>
      <TextField type="date" label={dayLabel} {...field('day')} />
    </Grid>
  );
}
