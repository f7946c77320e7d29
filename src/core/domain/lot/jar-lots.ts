import { toTenths } from '../volume';
import { lotKeyOf } from './lot-match';

export interface JarLot {
  productId: number;
  /** Empty where no lot was noted. */
  lotKey: string;
  /** As it was typed. */
  lot: string;
  /** Tenths of a millilitre. */
  tenths: number;
}

/** What a jar holds of each product and lot. A product that went in twice counts once. */
export function lotsIn(
  components: readonly { productId: number; lot: string; volume: number }[],
): JarLot[] {
  const lots = new Map<string, JarLot>();
  for (const { productId, lot, volume } of components) {
    const lotKey = lotKeyOf(lot);
    const name = `${productId} ${lotKey}`;
    const tenths = (lots.get(name)?.tenths ?? 0) + toTenths(volume);
    lots.set(name, { productId, lotKey, lot, tenths });
  }
  return [...lots.values()];
}
