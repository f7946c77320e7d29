import { productsWithIds, type Catalogue } from '../catalogue/catalogue';
import { productIdsOf, type FormulaContent, type Portion } from '../formula/formula';
import { isWhollyRecalled, reachOfLot } from '../lot/recall-match';
import type { Warning } from './warning';

/** Nobody notes the lot of a ready-made product, and a formula's portions have none yet. */
export function recallWarnings(goods: FormulaContent, { products }: Catalogue): Warning[] {
  const { baseProducts, activeProducts } = goods.specialMixedProducts;
  const portions: (Portion & { lot?: string })[] = [...baseProducts, ...activeProducts];
  const packs = [...goods.washProducts, ...goods.readyProducts].map(({ productId }) => ({
    productId,
    lot: '',
  }));
  return productsWithIds(productIdsOf(goods), products).flatMap((product): Warning[] => {
    const reaches = [...portions, ...packs].map(({ productId, lot }) =>
      productId === product.id && lot !== undefined ? reachOfLot(product, lot) : undefined,
    );
    const isCertain = isWhollyRecalled(product) || reaches.includes('HOLDS');
    if (!isCertain && !reaches.includes('MAY')) return [];
    const recallUuids = product.recalls?.map(({ uuid }) => uuid);
    return [{ kind: 'RECALLED', productId: product.id, isCertain, recallUuids }];
  });
}
