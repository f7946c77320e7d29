import type { Product } from '../catalogue/catalogue';
import type { Condition } from '../formula/formula';
import { affords, type Allowance, type JarLimits } from './allowance';
import { helpOf, sum } from './coverage';

/** A candidate active, as the search sees it. */
export interface Option {
  product: Product;
  /** By condition. */
  helps: number[];
  /** Its ranking score, times a factor that all options share. */
  rank: number;
  cost: Allowance;
  /** The ids of the options that it cannot join, whichever of the two names the other. */
  conflicts: Set<number>;
}

export function optionsOf(
  candidates: readonly Product[],
  conditions: readonly Condition[],
  limits: JarLimits,
): Option[] {
  const options = candidates.map((product): Option => {
    const helps = conditions.map((condition) => helpOf(product, condition));
    return { product, helps, rank: sum(helps), cost: limits.costOf(product), conflicts: new Set() };
  });
  const byId = new Map(options.map((option) => [option.product.id, option]));
  for (const { product, conflicts } of options) {
    for (const id of product.safety?.conflictIds ?? []) {
      const other = byId.get(id);
      other?.conflicts.add(product.id);
      if (other) conflicts.add(id);
    }
  }
  return options;
}

/** Comparing with the leaders alone finds most that can go, and keeps the time linear. */
const LEADERS = 64;

function canReplace(better: Option, option: Option): boolean {
  return (
    option.helps.every((help, index) => help <= (better.helps[index] ?? 0)) &&
    affords(option.cost, better.cost) &&
    [...better.conflicts].every((id) => option.conflicts.has(id))
  );
}

/**
 * Drops each option that as many better-ranked ones could replace as there are places. A set that
 * holds it leaves one of them unused, so the best set is not lost.
 */
export function withoutOutclassed(ranked: readonly Option[], places: number): Option[] {
  const leaders: Option[] = [];
  return ranked.filter((option) => {
    if (leaders.filter((leader) => canReplace(leader, option)).length >= places) return false;
    if (leaders.length < LEADERS) leaders.push(option);
    return true;
  });
}
