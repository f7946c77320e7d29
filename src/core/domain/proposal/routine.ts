import type { Catalogue, Product } from '../catalogue/catalogue';
import type { TimeOfUse } from '../catalogue/usage-data';
import { portionsOf, type FormulaContent, type ShelfLine } from '../formula/formula';
import { isSunscreen } from '../safety/sun';

const ORDER = ['CLEANSER', 'TONER', 'SERUM', 'MIX', 'CREAM', 'SUNSCREEN', 'COLOUR'] as const;

/** `MIX` is the client's own cream. Every other step is one ready product. */
export type RoutineStep =
  { layer: 'MIX' } | { layer: Exclude<(typeof ORDER)[number], 'MIX'>; productId: number };

export type Routine = Record<'morning' | 'evening', RoutineStep[]>;

/** Colour and sunscreen are for the day, unless their data says evening. */
function timeOf(product: Product | undefined): TimeOfUse {
  const time = product?.usage?.timeOfUse ?? 'ANY';
  const isForDay = product && (product.kind === 'COLOR' || isSunscreen(product));
  return time === 'ANY' && isForDay ? 'MORNING' : time;
}

/** Evening wins: it keeps a component out of the sun, whereas morning only makes the most of one. */
export function timeOfMix(formula: FormulaContent, products: Catalogue['products']): TimeOfUse {
  const times = portionsOf(formula)
    .filter(({ volume }) => volume > 0)
    .map(({ productId }) => timeOf(products.get(productId)));
  if (times.includes('EVENING')) return 'EVENING';
  return times.includes('MORNING') ? 'MORNING' : 'ANY';
}

/** The formula's products in order of use. */
export function routineOf(formula: FormulaContent, products: Catalogue['products']): Routine {
  const cleansing = ({ productId }: ShelfLine): RoutineStep => ({ layer: 'CLEANSER', productId });
  const caring = ({ productId }: ShelfLine): RoutineStep => {
    const product = products.get(productId);
    const layer = product?.kind === 'COLOR' ? 'COLOUR' : (product?.usage?.layer ?? 'SERUM');
    return { layer, productId };
  };

  const steps = [...formula.washProducts.map(cleansing), ...formula.readyProducts.map(caring)];
  if (portionsOf(formula).some(({ volume }) => volume > 0)) steps.push({ layer: 'MIX' });
  steps.sort((one, other) => ORDER.indexOf(one.layer) - ORDER.indexOf(other.layer));

  const timeOfStep = (step: RoutineStep): TimeOfUse =>
    step.layer === 'MIX' ? timeOfMix(formula, products) : timeOf(products.get(step.productId));
  return {
    morning: steps.filter((step) => timeOfStep(step) !== 'EVENING'),
    evening: steps.filter((step) => timeOfStep(step) !== 'MORNING'),
  };
}
