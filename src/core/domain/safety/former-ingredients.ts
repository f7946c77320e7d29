import type { Catalogue } from '../catalogue/catalogue';
import type { Sensitivities } from '../catalogue/safety-data';
import { portionsOf, type FormulaContent, type Portion } from '../formula/formula';
import { holdsIngredient } from './avoided-ingredients';
import { mixIn, shareOf } from './mix';
import type { Warning } from './warning';

/** A jar still holds what a component listed when it was mixed, even if the product no longer does. */
export function formerIngredientWarnings(
  goods: FormulaContent,
  { products, synonyms }: Catalogue,
  client: Sensitivities | undefined,
): Warning[] {
  const components: (Portion & { inci?: string })[] = portionsOf(goods);
  const mix = mixIn(goods, products);
  return mix.parts.flatMap(({ product, tenths }) => {
    const inci = components.find(({ productId }) => productId === product.id)?.inci;
    if (!inci) return [];
    const asMixed = { usage: { inci, composition: [] } };
    const percent = shareOf(tenths, mix);
    return (client?.avoidedIngredients ?? [])
      .filter((name) => holdsIngredient(asMixed, name, synonyms))
      .filter((name) => !holdsIngredient(product, name, synonyms))
      .map((ingredient): Warning => ({
        kind: 'INGREDIENT',
        productId: product.id,
        ingredient,
        percent,
      }));
  });
}
