import type { JarSize, Product } from '../catalogue/catalogue';
import type { Substance } from '../catalogue/safety-data';
import { strengthOf } from '../safety/mix';
import { toPpm, WHOLE_PPM } from '../share';
import { toTenths } from '../volume';

/**
 * What a jar that the base fills to the top can still take: first the steps of room, then an
 * amount of each limited substance. A cost is what one step of an active takes of each.
 */
export type Allowance = readonly number[];

export const affords = (allowance: Allowance, cost: Allowance): boolean =>
  cost.every((amount, index) => amount === 0 || amount <= (allowance[index] ?? 0));

export const less = (allowance: Allowance, cost: Allowance): Allowance =>
  allowance.map((amount, index) => amount - (cost[index] ?? 0));

export interface JarLimits {
  allowance: Allowance;
  costOf: (active: Product) => Allowance;
  /** The most steps of an active that stay within its maximum share. */
  maxStepsOf: (active: Product) => number;
}

export function limitsOf(
  jar: JarSize,
  base: Product | undefined,
  substances: readonly Substance[],
): JarLimits {
  const total = toTenths(jar.maxVolumeSuggestion);
  const step = toTenths(jar.increment);
  const inBase = (id: number): number => (base ? strengthOf(base, id) : 0);
  return {
    allowance: [
      Math.floor((total - toTenths(jar.baseSize)) / step),
      ...substances.map(({ id, limitPercent }) => total * (toPpm(limitPercent) - inBase(id))),
    ],
    // An active takes the place of base. A weaker one earns no credit for diluting it, so that
    // taking any active out again cannot break a limit.
    costOf: (active) => [
      1,
      ...substances.map(({ id }) => step * Math.max(0, strengthOf(active, id) - inBase(id))),
    ],
    maxStepsOf: (active) =>
      Math.floor((total * toPpm(active.safety?.maxSharePercent ?? 100)) / (step * WHOLE_PPM)),
  };
}
