import type { Product } from '../catalogue/catalogue';
import type { Sensitivities } from '../catalogue/safety-data';

export interface Suitability {
  /** `NO_OBJECTION` says only that nothing on record speaks against the product. */
  verdict: 'AVOID' | 'NOT_ASSESSED' | 'NO_OBJECTION';
  /** The cautions that the client and the product share. */
  cautionIds: number[];
  /** Whether it is on the client's own list of products to avoid. */
  onHerList: boolean;
}

/** Whether a client must avoid a product, and why. Without a client there is no objection. */
export function suitabilityOf(product: Product, client: Sensitivities | undefined): Suitability {
  const clientCautionIds = client?.cautionIds ?? [];
  const cautionIds = clientCautionIds.filter((id) => product.safety?.cautionIds.includes(id));
  const onHerList = client?.avoidedProductIds.includes(product.id) ?? false;
  if (onHerList || cautionIds.length > 0) return { verdict: 'AVOID', cautionIds, onHerList };

  const isUnknown = clientCautionIds.length > 0 && !product.safety?.assessed;
  return { verdict: isUnknown ? 'NOT_ASSESSED' : 'NO_OBJECTION', cautionIds, onHerList };
}
