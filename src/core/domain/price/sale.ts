import * as v from 'valibot';
import { MAX_LINES, type Portion } from '../formula/formula';
import { DaySchema, IdSchema, UuidSchema, VolumeSchema } from '../values';
import { MAX_LINE_ML, toTenths } from '../volume';
import { AmountSchema, CurrencySchema, MAX_AMOUNT } from './money';
import type { PriceList } from './price-list';

/** Null where the salon had set none. */
const LineAmountSchema = v.nullable(
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_AMOUNT * MAX_LINE_ML)),
);

const SaleLineSchema = v.object({
  productId: IdSchema,
  /** Null for one piece, which was sold with the jar. */
  volume: v.nullable(VolumeSchema),
  price: LineAmountSchema,
  cost: LineAmountSchema,
});

/**
 * What a jar came to on the day. It stands apart from the batch, out of reach of release 0.2.0 and
 * of the client's export. It names no client, so an erasure leaves the month's takings true.
 */
export const SaleSchema = v.object({
  batchUuid: UuidSchema,
  soldOn: DaySchema,
  currency: CurrencySchema,
  jarFee: AmountSchema,
  lines: v.pipe(v.array(SaleLineSchema), v.maxLength(4 * MAX_LINES, 'ERROR_TOO_MANY')),
});
export type Sale = v.InferOutput<typeof SaleSchema>;
export type Bill = Omit<Sale, 'batchUuid' | 'soldOn'>;

/** Each line is rounded to a whole minor unit, half up, so that the lines add up to the total. */
export function billFor(
  { currency, jarFee, prices }: PriceList,
  portions: readonly Portion[],
  pieceIds: readonly number[],
): Bill {
  const pieces = pieceIds.map((productId) => ({ productId, volume: null }));
  const lines = [...portions, ...pieces].map(({ productId, volume }) => {
    const { per = 1, price = null, cost = null } = prices.get(productId) ?? {};
    const share = (amount: number | null): number | null =>
      amount === null || volume === null
        ? amount
        : Math.round((amount * toTenths(volume)) / (per * 10));
    return { productId, volume, price: share(price), cost: share(cost) };
  });
  return { currency, jarFee, lines };
}

export const totalOf = ({ jarFee, lines }: Bill): number =>
  lines.reduce((total, { price }) => total + (price ?? 0), jarFee);

export const unpricedIn = ({ lines }: Bill): number[] =>
  lines.filter(({ price }) => price === null).map(({ productId }) => productId);
