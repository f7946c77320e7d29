import { useState, type ReactNode } from 'react';
import * as v from 'valibot';
import { dayOf, noonOf } from '@/core/domain/day';
import type { Day } from '@/core/domain/jar/shelf-life';
import { DaySchema } from '@/core/domain/values';
import { now } from '@/hooks/device';
import { useLanguage } from '@/hooks/use-language';
import { TextField } from '@/ui/text-field';

interface ReviewFieldProps {
  /** The day that the sheet will name. */
  day: Day;
  onChange: (day: Day) => void;
}

export function ReviewField({ day, onChange }: ReviewFieldProps): ReactNode {
  const { t, format } = useLanguage();
  // A date passes through impossible values while it is typed.
  const [typed, setTyped] = useState<string>();
  const today = dayOf(now());
  const isUsable = (value: string): boolean => v.is(DaySchema, value) && value >= today;
  const isRefused = typed !== undefined && !isUsable(typed);
  return (
    <TextField
      type="date"
      label={t('HANDOVER_REVIEW_ON')}
      // An old formula's day may have passed, and must not keep its form from being sent.
      min={day < today ? undefined : today}
      maxW="14rem"
      value={typed ?? day}
      error={
        isRefused ? t('HANDOVER_REVIEW_INVALID', { date: format.date(noonOf(day)) }) : undefined
      }
      onChange={({ target: { value } }) => {
        setTyped(value);
        if (isUsable(value)) onChange(value);
      }}
    />
  );
}
