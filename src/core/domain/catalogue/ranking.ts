import type { Condition } from '../formula/formula';
import type { Product } from './catalogue';
import { rankingScore } from './scoring';

export interface RankedProduct {
  product: Product;
  score: number;
}

/** Best first, without retired products. Ties keep their order, so pass them sorted by name. */
export function rankProducts(
  products: readonly Product[],
  conditions: readonly Condition[],
): RankedProduct[] {
  return products
    .filter((product) => !product.retired)
    .map((product) => ({ product, score: rankingScore(product, conditions) }))
    .sort((one, other) => other.score - one.score);
}
