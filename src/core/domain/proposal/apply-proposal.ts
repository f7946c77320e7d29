import type { ShelfLine } from '../formula/formula';
import type { FormulaEdit } from '../formula/formula-edits';
import type { Proposal } from './propose';

function shelf(ids: number[], lines: ShelfLine[], role: ShelfLine['mixtureRole']): ShelfLine[] {
  return ids.map(
    (productId) =>
      lines.find((line) => line.productId === productId) ?? {
        productId,
        volume: 0,
        mixtureRole: role,
        comment: '',
      },
  );
}

/** Replaces the formula's products. Its conditions and comments stay. */
export function applyProposal({ base, actives, jar, cleanserIds, careIds }: Proposal): FormulaEdit {
  return (formula) => ({
    ...formula,
    specialMixedProducts: {
      ...formula.specialMixedProducts,
      baseProducts: base ? [base] : [],
      activeProducts: actives,
    },
    jarBaseSize: base ? jar.baseSize : null,
    proposedIds: [...(base ? [base] : []), ...actives].map(({ productId }) => productId),
    washProducts: shelf(cleanserIds, formula.washProducts, 'WASH'),
    readyProducts: shelf(careIds, formula.readyProducts, 'CARE'),
  });
}
