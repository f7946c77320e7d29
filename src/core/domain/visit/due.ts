import { addDays, type Day } from '../jar/shelf-life';
import type { Reminder } from './reminder';

const WEEK = 7;
/** So that a holiday hides nobody, and a client who never returns leaves the list. */
const OVERDUE_DAYS = 14;

export interface DueDate {
  kind: 'REVIEW' | 'USE_BY';
  day: Day;
}

/** A jar, or a formula's sheet. */
export interface Handed {
  createdDate: string;
  reviewOn: Day;
  useBy: Day | null;
}

export const dueWindow = (today: Day): [from: Day, to: Day] => [
  addDays(today, -OVERDUE_DAYS),
  addDays(today, WEEK),
];

export const aWeekAfter = (day: Day): Day => addDays(day, WEEK);

interface History {
  handed: readonly Handed[];
  followUps: readonly { day: Day; createdDate: string }[];
  reminders: readonly Reminder[];
}

/** What one client is due for, the earliest first. Only what they were given last counts. */
export function dueDatesOf({ handed, followUps, reminders }: History, today: Day): DueDate[] {
  const timeOf = ({ createdDate }: { createdDate: string }): number => Date.parse(createdDate);
  const last = handed.toSorted((one, other) => timeOf(one) - timeOf(other)).at(-1);
  if (!last) return [];
  const [from, to] = dueWindow(today);

  // A follow-up in the first days, over a worry, does not replace the review.
  const isReviewed = followUps.some(
    (visit) => timeOf(visit) > timeOf(last) && aWeekAfter(visit.day) >= last.reviewOn,
  );
  const dates: DueDate[] = isReviewed ? [] : [{ kind: 'REVIEW', day: last.reviewOn }];
  if (last.useBy) dates.push({ kind: 'USE_BY', day: last.useBy });

  function isOpen({ day }: DueDate): boolean {
    const answers = reminders.filter(({ dueOn }) => dueOn === day).map(({ laterOn }) => laterOn);
    // Where colleagues disagree, done beats later, and the latest day beats the others.
    if (answers.includes(null)) return false;
    const laterOn = answers
      .filter((answer) => answer !== null)
      .toSorted()
      .at(-1);
    return laterOn ? laterOn >= from && laterOn <= today : day >= from && day <= to;
  }
  return dates.filter(isOpen).sort((one, other) => one.day.localeCompare(other.day));
}
