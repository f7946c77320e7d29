import type { PastReaction } from '../catalogue/safety-data';
import { portionsOf, type FormulaContent, type Portion } from '../formula/formula';
import type { Warning } from '../safety/warning';

const idsIn = (portions: readonly Portion[]): number[] => [
  ...new Set(portions.filter(({ volume }) => volume > 0).map(({ productId }) => productId)),
];

/** A cream repeats a jar if it holds all that the jar held: in any amounts, and whatever is added. */
export function repeatsIn(formula: FormulaContent, reactions: readonly PastReaction[]): Warning[] {
  const mixedIds = idsIn(portionsOf(formula));
  return reactions.flatMap(({ uuid, noticedOn, components }): Warning[] => {
    const productIds = idsIn(components);
    if (productIds.length === 0 || !productIds.every((id) => mixedIds.includes(id))) return [];
    return [{ kind: 'REACTION', reactionUuid: uuid, noticedOn, productIds }];
  });
}
