import type { Catalogue } from '../catalogue/catalogue';
import { isQuantified } from '../catalogue/composition';
import { ingredientsOf } from '../catalogue/ingredient-names';
import type { Portion } from '../formula/formula';

/**
 * A jar's ingredients, each once, the heaviest first. One without a percentage is under 1% of its
 * component, and adds no weight. Undefined if a component lacks percentages: no order would be true.
 */
export function mergeIngredients(
  portions: readonly Portion[],
  catalogue: Pick<Catalogue, 'products' | 'synonyms'>,
): string[] | undefined {
  const merged = new Map<string, { name: string; grams: number }>();
  for (const { productId, volume } of portions.filter((portion) => portion.volume > 0)) {
    const usage = catalogue.products.get(productId)?.usage;
    const ingredients = ingredientsOf({ usage }, catalogue);
    if (!usage || !isQuantified(ingredients)) return undefined;
    for (const { key, name, percent } of ingredients) {
      const sum = merged.get(key) ?? { name, grams: 0 };
      sum.grams += (volume * usage.density * (percent ?? 0)) / 100;
      merged.set(key, sum);
    }
  }
  return [...merged.values()].sort((one, other) => other.grams - one.grams).map(({ name }) => name);
}
