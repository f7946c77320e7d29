import type { Product } from '../catalogue/catalogue';
import type { Condition } from '../formula/formula';
import { inConflict } from '../safety/mix';
import { less, type JarLimits } from './allowance';
import { helpOf } from './coverage';
import { optionsOf, withoutOutclassed } from './options';
import { EMPTY_PODIUM, joined } from './podium';
import { searchBestSet } from './search';

const MAX_ACTIVES = 4;

interface ActivesRequest {
  /** Best-ranked first. */
  candidates: readonly Product[];
  pinned: readonly Product[];
  base: Product;
  conditions: readonly Condition[];
  limits: JarLimits;
  budget: number;
}

/** The actives that best complete the pinned ones. One step of each keeps within every limit. */
export function chooseActives(request: ActivesRequest): { added: Product[]; cutShort: boolean } {
  const { candidates, pinned, base, conditions, limits, budget } = request;
  const places = MAX_ACTIVES - pinned.length;
  const inJar = [base, ...pinned];
  const eligible = candidates.filter(
    (active) =>
      limits.maxStepsOf(active) > 0 &&
      inJar.every((other) => other !== active && !inConflict(active, other)),
  );
  const { chosen, cutShort } = searchBestSet({
    options: withoutOutclassed(optionsOf(eligible, conditions, limits), places),
    podiums: conditions.map((condition) =>
      pinned.map((active) => helpOf(active, condition)).reduce(joined, EMPTY_PODIUM),
    ),
    allowance: pinned.map(limits.costOf).reduce(less, limits.allowance),
    places,
    budget,
  });
  return { added: chosen.map((option) => option.product), cutShort };
}
