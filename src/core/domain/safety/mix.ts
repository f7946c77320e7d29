import { productsWithIds, type Catalogue, type Product } from '../catalogue/catalogue';
import { portionsOf, type FormulaContent } from '../formula/formula';
import { fromPpm, toPpm, WHOLE_PPM } from '../share';
import { toTenths } from '../volume';

/** What is in the jar, in tenths of a millilitre. */
export interface Mix {
  /** In order of id, with a product's lines added up. */
  parts: { product: Product; tenths: number }[];
  totalTenths: number;
}

export function mixIn(formula: FormulaContent, products: Catalogue['products']): Mix {
  const tenthsById = new Map<number, number>();
  let totalTenths = 0;
  for (const { productId, volume } of portionsOf(formula)) {
    tenthsById.set(productId, (tenthsById.get(productId) ?? 0) + toTenths(volume));
    totalTenths += toTenths(volume);
  }
  const parts = productsWithIds(tenthsById.keys(), products)
    .sort((one, other) => one.id - other.id)
    .map((product) => ({ product, tenths: tenthsById.get(product.id) ?? 0 }));
  return { parts, totalTenths };
}

/**
 * The percentage of the mix that an amount (tenths times parts per million) makes. It rounds up to
 * the precision of a limit, so it is above a limit exactly when the true share is.
 */
export function percentOf(amount: number, { totalTenths }: Mix): number {
  return totalTenths === 0 ? 0 : fromPpm(Math.ceil(amount / totalTenths));
}

export const shareOf = (tenths: number, mix: Mix): number => percentOf(tenths * WHOLE_PPM, mix);

/** How much of a limited substance a product holds, in parts per million. */
export function strengthOf(product: Product, substanceId: number): number {
  const strength = product.safety?.strengths.find((row) => row.substanceId === substanceId);
  return toPpm(strength?.percent ?? 0);
}

export function inConflict(one: Product, other: Product): boolean {
  const names = (from: Product, to: Product): boolean =>
    from.safety?.conflictIds.includes(to.id) ?? false;
  return one.id !== other.id && (names(one, other) || names(other, one));
}
