import { noonOf } from '@/core/domain/day';
import type { Reminder } from '@/core/domain/visit/reminder';
import type { Context, Entry } from './section';

export function describeReminder(
  { dueOn, laterOn }: Reminder,
  { translator, format }: Context,
): Entry {
  const { t } = translator;
  const value = laterOn ? format.date(noonOf(laterOn)) : t('DUE_DONE');
  return { heading: format.date(noonOf(dueOn)), facts: [{ label: t('REMINDER'), value }] };
}
