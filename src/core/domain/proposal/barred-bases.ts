import type { Catalogue } from '../catalogue/catalogue';
import type { Sensitivities } from '../catalogue/safety-data';
import type { Condition } from '../formula/formula';
import { suitabilityOf } from '../safety/suitability';
import { candidatesOf } from './candidates';

/** The client's ingredients to avoid that are in bases which would otherwise suit the conditions. */
export function ingredientsBarringBases(
  { products, synonyms }: Catalogue,
  conditions: readonly Condition[],
  client: Sensitivities | undefined,
): string[] {
  const forAnyone = { products: [...products.values()], conditions, synonyms, client: undefined };
  const bases = candidatesOf('BASE', forAnyone).products;
  return [...new Set(bases.flatMap((base) => suitabilityOf(base, client, synonyms).ingredients))];
}
