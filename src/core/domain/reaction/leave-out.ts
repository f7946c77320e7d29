import type { Catalogue, Product } from '../catalogue/catalogue';
import { compositionOf } from '../catalogue/composition';
import type { Sensitivities } from '../catalogue/safety-data';
import type { Condition } from '../formula/formula';
import { candidatesOf } from '../proposal/candidates';
import { holdsIngredient } from '../safety/avoided-ingredients';
import type { Suspect } from './suspects';

interface Case {
  catalogue: Catalogue;
  conditions: readonly Condition[];
  client: Sensitivities;
  outOfStockIds?: ReadonlySet<number>;
}

export interface LeftOut {
  /** The products that a proposal must do without. */
  productIds: number[];
  /** The suspects without which, and those before them, no base would be left. */
  staying: Suspect[];
}

/** Rules out what holds a suspect, the strongest lead first, for as long as a base remains. */
export function leaveOut(suspects: readonly Suspect[], { catalogue, ...rest }: Case): LeftOut {
  const { synonyms } = catalogue;
  const products = [...catalogue.products.values()];
  // A product without a list may hold any ingredient.
  const mayHold = (product: Product, { isWholeProduct, productIds, name }: Suspect): boolean =>
    productIds.includes(product.id) ||
    (!isWholeProduct &&
      (compositionOf(product.usage).length === 0 || holdsIngredient(product, name, synonyms)));

  let bases = candidatesOf('BASE', { ...rest, products, synonyms }).products;
  const avoided: Suspect[] = [];
  for (const suspect of suspects) {
    const left = bases.filter((base) => !mayHold(base, suspect));
    // Where no base suits the client anyway, no suspect is to blame for it.
    if (left.length === 0 && bases.length > 0) continue;
    bases = left;
    avoided.push(suspect);
  }
  return {
    productIds: products
      .filter((product) => avoided.some((suspect) => mayHold(product, suspect)))
      .map(({ id }) => id),
    staying: suspects.filter((suspect) => !avoided.includes(suspect)),
  };
}
