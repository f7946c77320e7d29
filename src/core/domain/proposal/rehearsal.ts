import type { Catalogue } from '../catalogue/catalogue';
import { PRIORITIES, type Condition } from '../formula/formula';
import { DEFAULT_JAR } from '../jar/jar';
import { propose, type Proposal } from './propose';

const CONSULTATIONS = 1000;
const MAX_CONDITIONS = 4;
const SHARE_WITH_CAUTION = 1 / 3;
/** A tenth of a tablet's, since a preview waits for two thousand proposals. */
const BUDGET = 300_000;

export interface MadeUpConsultation {
  /** Into the regions that are rehearsed. */
  region: number;
  conditions: Condition[];
  cautionIds: number[];
}

/** Park and Miller's generator, so that the same catalogue always meets the same clients. */
export function seededRandom(): () => number {
  let state = 20_260_101;
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}

/** Clients with one to four conditions, of whom a third have a caution. */
export function makeUpConsultations(from: {
  regionCount: number;
  indicatorIds: readonly number[];
  cautionIds: readonly number[];
}): MadeUpConsultation[] {
  const random = seededRandom();
  const below = (count: number): number => Math.floor(random() * count);
  const draw = (ids: readonly number[], count: number): number[] => [
    ...new Set(Array.from({ length: count }).flatMap(() => ids[below(ids.length)] ?? [])),
  ];
  return Array.from({ length: from.indicatorIds.length > 0 ? CONSULTATIONS : 0 }, () => ({
    region: below(from.regionCount),
    conditions: draw(from.indicatorIds, 1 + below(MAX_CONDITIONS)).map((skinIndicatorId) => ({
      skinIndicatorId,
      priority: PRIORITIES[below(PRIORITIES.length)] ?? 'MEDIUM',
    })),
    cautionIds: draw(from.cautionIds, random() < SHARE_WITH_CAUTION ? 1 : 0),
  }));
}

const contentOf = ({ base, actives, cleanserIds, careIds }: Proposal): string =>
  JSON.stringify([base, actives, cleanserIds, careIds]);

const hasCream = ({ base, actives }: Proposal): boolean => base !== undefined && actives.length > 0;

export function rehearseOne(
  { conditions, cautionIds }: MadeUpConsultation,
  catalogues: Record<'before' | 'after', Catalogue>,
): { isChanged: boolean; hadCream: boolean; hasCream: boolean } {
  const request = {
    conditions,
    client: { cautionIds, avoidedProductIds: [] },
    jarVolume: DEFAULT_JAR.maxVolumeSuggestion,
    budget: BUDGET,
  };
  const before = propose({ ...request, catalogue: catalogues.before });
  const after = propose({ ...request, catalogue: catalogues.after });
  return {
    isChanged: contentOf(before) !== contentOf(after),
    hadCream: hasCream(before),
    hasCream: hasCream(after),
  };
}
