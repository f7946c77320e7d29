import type { Catalogue, JarSize, Product } from '../catalogue/catalogue';
import { portionsOf, type FormulaContent } from '../formula/formula';
import { fromTenths, sumVolumes, toTenths } from '../volume';

export const DEFAULT_JAR: JarSize = {
  baseSize: 44,
  increment: 0.5,
  maxVolumeSuggestion: 50,
  recommendedInput: 1,
};

export function jarSizesOf(base: Product | undefined): readonly JarSize[] {
  return base?.jarSizes.length ? base.jarSizes : [DEFAULT_JAR];
}

function nearestJar(base: Product | undefined, distance: (jar: JarSize) => number): JarSize {
  return jarSizesOf(base).reduce((best, jar) =>
    Math.abs(distance(jar)) < Math.abs(distance(best)) ? jar : best,
  );
}

/** The size of this base that is most like the jar in use, so that a swap keeps the doses right. */
export function similarJar(base: Product, current: JarSize): JarSize {
  return nearestJar(base, (jar) => jar.maxVolumeSuggestion - current.maxVolumeSuggestion);
}

/** The jar that was picked. If none was, or the base no longer comes in it, the nearest one. */
export function jarOf(formula: FormulaContent, products: Catalogue['products']): JarSize {
  const [base] = formula.specialMixedProducts.baseProducts;
  if (!base) return DEFAULT_JAR;
  const wanted = formula.jarBaseSize ?? base.volume;
  return nearestJar(products.get(base.productId), (jar) => jar.baseSize - wanted);
}

export function hasUnusualBaseVolume(
  formula: FormulaContent,
  products: Catalogue['products'],
): boolean {
  const [base] = formula.specialMixedProducts.baseProducts;
  if (!base) return false;
  // A base that takes the room which the actives leave is as intended.
  const isFull = fillOf(formula, products).room === 0;
  if (isFull && base.volume >= jarOf(formula, products).baseSize) return false;
  return !jarSizesOf(products.get(base.productId)).some((jar) => jar.baseSize === base.volume);
}

export interface JarFill {
  total: number;
  maximum: number;
  /** Negative when the jar overflows. */
  room: number;
}

export function fillOf(formula: FormulaContent, products: Catalogue['products']): JarFill {
  const total = sumVolumes(portionsOf(formula));
  const maximum = jarOf(formula, products).maxVolumeSuggestion;
  return { total, maximum, room: fromTenths(toTenths(maximum) - toTenths(total)) };
}
