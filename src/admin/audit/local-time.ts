import { isCalendarDay } from '@/core/contract/audit';

/** `Date` reads a time without an offset in the viewer's zone. */
export const startOfDay = (day: string): string | undefined =>
  isCalendarDay(day) ? new Date(`${day}T00:00`).toISOString() : undefined;

/** Where clocks go back at midnight, 23:59 comes twice. So a day ends just before the next starts. */
export function endOfDay(day: string): string | undefined {
  if (!isCalendarDay(day)) return undefined;
  const next = new Date(`${day}T12:00`);
  next.setHours(24, 0, 0, 0);
  return new Date(next.getTime() - 1).toISOString();
}

/** yyyy-MM-dd HH:mm in the viewer's zone. */
export function localTimestamp(time: string): string {
  const date = new Date(time);
  const shifted = new Date(date.getTime() - date.getTimezoneOffset() * 60_000);
  return shifted.toISOString().slice(0, 16).replace('T', ' ');
}
