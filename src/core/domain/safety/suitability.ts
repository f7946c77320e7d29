import type { Product } from '../catalogue/catalogue';
import { compositionOf } from '../catalogue/composition';
import type { Synonyms } from '../catalogue/ingredient-names';
import type { Sensitivities } from '../catalogue/safety-data';
import { holdsIngredient } from './avoided-ingredients';

export interface Suitability {
  /** `NO_OBJECTION` says only that nothing on record speaks against the product. */
  verdict: 'AVOID' | 'NOT_ASSESSED' | 'NOT_CHECKED' | 'NO_OBJECTION';
  /** The cautions that the client and the product share. */
  cautionIds: number[];
  /** Whether it is on the client's own list of products to avoid. */
  onHerList: boolean;
  /** The client's ingredients to avoid that it holds, as the card names them. */
  ingredients: string[];
  /** The client avoids ingredients, and the product has no list. */
  isUnchecked: boolean;
}

/** Whether a client must avoid a product, and why. Without a client there is no objection. */
export function suitabilityOf(
  product: Product,
  client: Sensitivities | undefined,
  synonyms: Synonyms | undefined,
): Suitability {
  const clientCautionIds = client?.cautionIds ?? [];
  const cautionIds = clientCautionIds.filter((id) => product.safety?.cautionIds.includes(id));
  const onHerList = client?.avoidedProductIds.includes(product.id) ?? false;
  const avoided = client?.avoidedIngredients ?? [];
  const ingredients = avoided.filter((name) => holdsIngredient(product, name, synonyms));
  const isUnchecked = avoided.length > 0 && compositionOf(product.usage).length === 0;
  const reasons = { cautionIds, onHerList, ingredients, isUnchecked };

  if (onHerList || cautionIds.length > 0 || ingredients.length > 0)
    return { verdict: 'AVOID', ...reasons };
  if (clientCautionIds.length > 0 && !product.safety?.assessed)
    return { verdict: 'NOT_ASSESSED', ...reasons };
  return { verdict: isUnchecked ? 'NOT_CHECKED' : 'NO_OBJECTION', ...reasons };
}
