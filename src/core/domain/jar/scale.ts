import type { Catalogue, JarSize } from '../catalogue/catalogue';
import type { Sensitivities } from '../catalogue/safety-data';
import { portionsOf, type FormulaContent, type Portion } from '../formula/formula';
import { checkFormula, type Findings } from '../safety/check-formula';
import { fromTenths, sumVolumes, toTenths } from '../volume';
import { jarOf } from './jar';

export interface ScaledFormula {
  formula: FormulaContent;
  /** The checks, run again on the new volumes. */
  findings: Findings;
  /** The actives that come to less than 0.1 ml, and so stand at 0. */
  vanishedIds: number[];
}

interface Scaling {
  jar: JarSize;
  catalogue: Catalogue;
  client?: Sensitivities;
}

const tenthsIn = (portions: readonly Portion[]): number => toTenths(sumVolumes(portions));

/**
 * The same formula for another jar. Actives round down to 0.1 ml, the total rounds up and the base
 * makes up the difference, so no active's share rises.
 */
export function scaleFormula(
  original: FormulaContent,
  { jar, catalogue, client }: Scaling,
): ScaledFormula {
  const from = toTenths(jarOf(original, catalogue.products).maxVolumeSuggestion);
  const scale = (tenths: number): number => (tenths * toTenths(jar.maxVolumeSuggestion)) / from;
  const roundedDown = ({ productId, volume }: Portion): Portion => ({
    productId,
    volume: fromTenths(Math.floor(scale(toTenths(volume)))),
  });

  const cream = original.specialMixedProducts;
  const activeProducts = cream.activeProducts.map(roundedDown);
  const bases = cream.baseProducts.map(roundedDown);
  const total = Math.ceil(scale(tenthsIn(portionsOf(original))));
  const shortfall = total - tenthsIn([...bases, ...activeProducts]);
  const baseProducts = bases.map((base, index) =>
    index === 0 ? { ...base, volume: fromTenths(toTenths(base.volume) + shortfall) } : base,
  );

  const formula = {
    ...original,
    specialMixedProducts: { ...cream, baseProducts, activeProducts },
    jarBaseSize: bases.length > 0 ? jar.baseSize : null,
  };
  return {
    formula,
    findings: checkFormula(formula, catalogue, client),
    vanishedIds: cream.activeProducts
      .filter((active) => active.volume > 0 && roundedDown(active).volume === 0)
      .map((active) => active.productId),
  };
}
