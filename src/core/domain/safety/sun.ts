import type { Product } from '../catalogue/catalogue';
import type { UsageData } from '../catalogue/usage-data';

export const isSunscreen = ({ kind, usage }: Product): boolean =>
  kind === 'CARE' && usage?.layer === 'SUNSCREEN';

/** Where nobody has said, a product that is kept to the evening is taken to need it. */
export const needsSunscreen = (
  usage: Pick<UsageData, 'needsSunscreen' | 'timeOfUse'> | undefined,
): boolean => usage?.needsSunscreen ?? usage?.timeOfUse === 'EVENING';

/** Those of the products that ask for sun protection, unless a sunscreen is among them. */
export function lackingSunscreen(products: readonly Product[]): Product[] {
  return products.some(isSunscreen) ? [] : products.filter(({ usage }) => needsSunscreen(usage));
}
