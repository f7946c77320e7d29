import type { Origin } from '@/core/domain/catalogue/origin';
import type { NamedRecord } from '../entries/entries';
import { articleKey } from '../entries/selling-data';
import type { Plan, Planned, PlannedEntries } from './plan';

/** Finds the stored product that has an article number. */
export function articleFinder(plan: Plan): (articleNumber: string) => number | undefined {
  const ids = new Map(
    [...plan.products.values()].flatMap(({ stored }) =>
      stored?.articleNumber ? [[articleKey(stored.articleNumber), stored.id] as const] : [],
    ),
  );
  return (articleNumber) => ids.get(articleKey(articleNumber));
}

/**
 * A row that shares only its name with a starter product may be the brand's own product. It either
 * takes that entry over, and the preview lists what it inherits, or it starts afresh in its place.
 */
export function settleNamesake<Entry extends NamedRecord & { origin?: Origin }>(
  entries: PlannedEntries<Entry>,
  planned: Planned<Entry> | undefined,
  { starters, create }: { starters: 'keep' | 'replace'; create: () => number | undefined },
): Planned<Entry> | undefined {
  if (planned?.stored?.origin !== 'STARTER') return planned;
  if (starters === 'keep') return Object.assign(planned, { isNamesake: true });
  if (planned.replacedBy === undefined) {
    planned.replacedBy = create();
    if (planned.record.enabled) planned.record = { ...planned.record, enabled: false };
  }
  return entries.get(planned.replacedBy ?? 0);
}
