import type { Day } from '../jar/shelf-life';
import type { BatchContent } from '../jar/batch';
import { earliestFirst, progressAt, type DatedVisit } from '../visit/progress';
import { isFollowUp, wasUsedRegularly } from '../visit/visit';
import { toTenths } from '../volume';

const MONTHS_SHOWN = 12;
/** A cream has had no time to work before this. */
const LEAST_DAYS_OF_USE = 7;
const DAY_MS = 24 * 60 * 60 * 1000;

/** How a condition was rated before a jar, and at the follow-up on it. */
export interface Course {
  indicatorId: number;
  before: number;
  after: number;
}

/** All that the statistics know of a jar. Its client is a running number within the salon. */
export interface CountedJar {
  salonId: number;
  client: number;
  month: string;
  baseIds: number[];
  activeIds: number[];
  /** Tenths of a millilitre of each base, and then of each active. */
  tenths: number[];
  conditionIds: number[];
  /** Whether it holds just the products that were proposed. Null without a proposal. */
  isAsProposed: boolean | null;
  courses: Course[];
}

export interface History {
  jars: (Pick<BatchContent, 'mixedOn'> & {
    uuid: string;
    components: Pick<BatchContent['components'][number], 'productId' | 'role' | 'volume'>[];
    conditionIds: number[];
    proposedIds?: number[];
  })[];
  visits: DatedVisit[];
}

const monthOf = (day: Day): string => day.slice(0, 7);

/** The last whole months, such as `2026-03`. The running one would show each jar as it arrives. */
export function monthsBefore(now: Date): string[] {
  return Array.from({ length: MONTHS_SHOWN }, (_, index) => {
    const first = Date.UTC(now.getUTCFullYear(), now.getUTCMonth() - MONTHS_SHOWN + index);
    return monthOf(new Date(first).toISOString());
  });
}

/** By jar. A client counts once for a condition: at the first follow-up that can tell anything. */
function firstCourses({ jars, visits }: History, months: string[]): Map<string, Course[]> {
  const courses = new Map<string, Course[]>();
  const counted = new Set<number>();
  for (const visit of visits.toSorted(earliestFirst)) {
    const jar = jars.find(({ uuid }) => uuid === visit.batchUuid);
    if (!jar || !isFollowUp(visit) || !wasUsedRegularly(visit)) continue;
    const days = (Date.parse(visit.day) - Date.parse(jar.mixedOn)) / DAY_MS;
    if (days < LEAST_DAYS_OF_USE || !months.includes(monthOf(visit.day))) continue;
    for (const { skinIndicatorId: indicatorId, baseline, severity } of progressAt(
      visit,
      visits,
      jar,
    )) {
      if (counted.has(indicatorId) || baseline.severity === 0 || baseline.day > jar.mixedOn)
        continue;
      counted.add(indicatorId);
      const course = { indicatorId, before: baseline.severity, after: severity };
      courses.set(jar.uuid, [...(courses.get(jar.uuid) ?? []), course]);
    }
  }
  return courses;
}

/** One client's jars of those months, from the records of all of that client's cards. */
export function countedJars(
  { jars: allJars, visits }: History,
  months: string[],
  { salonId, client }: Pick<CountedJar, 'salonId' | 'client'>,
): CountedJar[] {
  const jars = allJars.filter(({ mixedOn }) => months.includes(monthOf(mixedOn)));
  const courses = firstCourses({ jars, visits }, months);
  return jars.map(({ uuid, mixedOn, components, conditionIds, proposedIds }) => {
    const volumes = { BASE: new Map<number, number>(), ACTIVE: new Map<number, number>() };
    for (const { role, productId, volume } of components)
      volumes[role].set(productId, (volumes[role].get(productId) ?? 0) + toTenths(volume));
    const ids = new Set(components.map(({ productId }) => productId));
    return {
      salonId,
      client,
      month: monthOf(mixedOn),
      baseIds: [...volumes.BASE.keys()],
      activeIds: [...volumes.ACTIVE.keys()],
      tenths: [...volumes.BASE.values(), ...volumes.ACTIVE.values()],
      conditionIds: [...new Set(conditionIds)],
      isAsProposed: proposedIds?.length
        ? new Set(proposedIds).size === ids.size && proposedIds.every((id) => ids.has(id))
        : null,
      courses: courses.get(uuid) ?? [],
    };
  });
}
