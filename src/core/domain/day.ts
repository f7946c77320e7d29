import type { Day } from './jar/shelf-life';

/** The calendar day on which a time falls in this device's zone. */
export function dayOf(time: string): Day {
  const date = new Date(time);
  const twoDigits = (value: number): string => String(value).padStart(2, '0');
  const year = String(date.getFullYear()).padStart(4, '0');
  return `${year}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}`;
}

/** A local time on that day, to format it. The bare day would be read as midnight in UTC. */
export const noonOf = (day: Day): string => `${day}T12:00`;
