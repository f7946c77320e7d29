import type { Product } from '../catalogue/catalogue';
import { lotKeyOf, matchLotKeys } from './lot-match';
import type { Recall } from './recall';

/** `MAY`: no lot was noted, or one that looks like a recalled lot. */
export type Reach = 'HOLDS' | 'MAY';

const strongest = (reaches: (Reach | undefined)[]): Reach | undefined =>
  reaches.includes('HOLDS') ? 'HOLDS' : reaches.find(Boolean);

/** The one rule by which the server counts and the tablets list. It judges results of `lotKeyOf`. */
export function judgeOf({ lots }: Pick<Recall, 'lots'>): (lotKey: string) => Reach | undefined {
  const recalledKeys = lots.map(lotKeyOf);
  return (lotKey) => {
    if (lots.length === 0 || recalledKeys.includes(lotKey)) return 'HOLDS';
    return recalledKeys.some((key) => matchLotKeys(key, lotKey) !== 'other') ? 'MAY' : undefined;
  };
}

export function reachOfJar(
  recall: Recall,
  components: readonly { productId: number; lot: string }[],
): Reach | undefined {
  const own = components.filter(({ productId }) => productId === recall.productId);
  return strongest(own.map(({ lot }) => judgeOf(recall)(lotKeyOf(lot))));
}

/** Doubt ends when a recall is closed, or a jar without a lot would warn for ever. */
export function reachOfLot(product: Product | undefined, lot: string): Reach | undefined {
  const reaches = product?.recalls?.map((recall) => {
    const reach = judgeOf(recall)(lotKeyOf(lot));
    return recall.isOpen || reach === 'HOLDS' ? reach : undefined;
  });
  return strongest(reaches ?? []);
}

export const isWhollyRecalled = (product: Product | undefined): boolean =>
  product?.recalls?.some(({ lots }) => lots.length === 0) ?? false;
