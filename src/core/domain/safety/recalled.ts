import { productsWithIds, type Catalogue } from '../catalogue/catalogue';
import { productIdsOf, type FormulaContent, type Portion } from '../formula/formula';
import { isWhollyRecalled, reachOfLot } from '../lot/recall-match';
import type { Warning } from './warning';

/** Only a jar's portions have lots, so a formula hears only of a whole product's recall. */
export function recallWarnings(goods: FormulaContent, { products }: Catalogue): Warning[] {
  const { baseProducts, activeProducts } = goods.specialMixedProducts;
  const portions: (Portion & { lot?: string })[] = [...baseProducts, ...activeProducts];
  return productsWithIds(productIdsOf(goods), products).flatMap((product): Warning[] => {
    const reaches = portions.map(({ productId, lot }) =>
      productId === product.id && lot !== undefined ? reachOfLot(product, lot) : undefined,
    );
    const isCertain = isWhollyRecalled(product) || reaches.includes('HOLDS');
    if (!isCertain && !reaches.includes('MAY')) return [];
    return [{ kind: 'RECALLED', productId: product.id, isCertain }];
  });
}
