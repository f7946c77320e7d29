import type { Day } from '../jar/shelf-life';
import type { Severity, Visit } from './visit';

export type DatedVisit = Visit & { createdDate: string };

export const earliestFirst = (one: DatedVisit, other: DatedVisit): number =>
  one.day.localeCompare(other.day) || Date.parse(one.createdDate) - Date.parse(other.createdDate);

export interface Point {
  day: Day;
  severity: Severity;
}

/** One client's ratings by indicator, the earliest first. A day's last rating stands for that day. */
export function coursesIn(visits: readonly DatedVisit[]): Map<number, Point[]> {
  const courses = new Map<number, Point[]>();
  for (const { day, severities } of visits.toSorted(earliestFirst)) {
    for (const { skinIndicatorId, severity } of severities) {
      const before = courses.get(skinIndicatorId)?.filter((point) => point.day !== day) ?? [];
      courses.set(skinIndicatorId, [...before, { day, severity }]);
    }
  }
  return courses;
}

export interface Progress {
  skinIndicatorId: number;
  baseline: Point;
  severity: Severity;
}

/**
 * A follow-up's ratings beside their baselines, from among the same client's visits. A baseline is
 * the last rating up to the day on which the jar was mixed, or else the first one after it. Without
 * a jar it is the rating before. A condition that was not rated before is left out.
 */
export function progressAt(
  followUp: DatedVisit,
  visits: readonly DatedVisit[],
  jar?: { mixedOn: Day },
): Progress[] {
  const courses = coursesIn(visits.filter((visit) => earliestFirst(visit, followUp) < 0));
  const start = jar?.mixedOn ?? followUp.day;
  return followUp.severities.flatMap(({ skinIndicatorId, severity }) => {
    const course = courses.get(skinIndicatorId) ?? [];
    const baseline = course.findLast(({ day }) => day <= start) ?? course[0];
    return baseline ? { skinIndicatorId, baseline, severity } : [];
  });
}
