import type { Product } from '../catalogue/catalogue';
import type { Condition } from '../formula/formula';
import { affords, less, type JarLimits } from './allowance';
import { contributionOf } from './coverage';

export interface Dose {
  product: Product;
  steps: number;
}

/**
 * Gives each active one step, and then each further step to the one that is furthest below its
 * fair share (the Sainte-Laguë method). What a limit denies one active goes to the others.
 */
export function shareRoom(
  actives: readonly Product[],
  conditions: readonly Condition[],
  limits: JarLimits,
): Dose[] {
  const claims = actives.map((product) => ({
    product,
    steps: 1,
    contribution: contributionOf(product, actives, conditions),
    maxSteps: limits.maxStepsOf(product),
    cost: limits.costOf(product),
  }));
  type Claim = (typeof claims)[number];
  const quotientOf = ({ contribution, steps }: Claim): number => contribution / (2 * steps + 1);

  let left = claims.map(({ cost }) => cost).reduce(less, limits.allowance);
  const canGrow = ({ contribution, steps, maxSteps, cost }: Claim): boolean =>
    contribution > 0 && steps < maxSteps && affords(left, cost);

  for (let open = claims.filter(canGrow); open.length > 0; open = open.filter(canGrow)) {
    const next = open.reduce((best, claim) =>
      quotientOf(claim) > quotientOf(best) ? claim : best,
    );
    next.steps += 1;
    left = less(left, next.cost);
  }
  return claims
    .sort((one, other) => other.steps - one.steps)
    .map(({ product, steps }) => ({ product, steps }));
}
