import { scoreOf, type Product } from '../catalogue/catalogue';
import { PRIORITY_WEIGHTS } from '../catalogue/scoring';
import type { Condition } from '../formula/formula';

/** What the best, second and third score on a condition count for. */
const PLACE_WEIGHTS = [1, 1 / 2, 1 / 4];

/** A score times its condition's priority. Harm, which only a pinned product brings, is no help. */
export function helpOf(product: Product, { skinIndicatorId, priority }: Condition): number {
  return PRIORITY_WEIGHTS[priority] * Math.max(0, scoreOf(product, skinIndicatorId));
}

export const sum = (terms: readonly number[]): number =>
  terms.reduce((total, term) => total + term, 0);

function placesOn(condition: Condition, actives: readonly Product[]): number[] {
  return actives.map((active) => helpOf(active, condition)).sort((one, other) => other - one);
}

export function coverageOf(actives: readonly Product[], conditions: readonly Condition[]): number {
  return sum(
    conditions.flatMap((condition) =>
      placesOn(condition, actives).map((help, place) => help * (PLACE_WEIGHTS[place] ?? 0)),
    ),
  );
}

/** One active's part of the coverage. Actives that tie on a condition share their places evenly. */
export function contributionOf(
  active: Product,
  actives: readonly Product[],
  conditions: readonly Condition[],
): number {
  return sum(
    conditions.map((condition) => {
      const help = helpOf(active, condition);
      const places = placesOn(condition, actives);
      const [first, end] = [places.indexOf(help), places.lastIndexOf(help) + 1];
      return (help * sum(PLACE_WEIGHTS.slice(first, end))) / (end - first);
    }),
  );
}
