import * as v from 'valibot';
import type { Product } from '../catalogue/catalogue';
import { inForceByProduct, lowestRankFirst, RankSchema, type Ranked } from '../ranked';
import { IdSchema } from '../values';
import { AmountSchema, CurrencySchema, isSameCurrency } from './money';

export const MAX_PRICED_ML = 10_000;

/** What holds for all of a salon's prices. */
export const PriceTermsSchema = v.object({
  currency: CurrencySchema,
  jarFee: AmountSchema,
  rank: RankSchema,
});
export type PriceTerms = v.InferOutput<typeof PriceTermsSchema>;

export const PriceSchema = v.object({
  productId: IdSchema,
  currency: CurrencySchema,
  /** How many millilitres the amounts are for, since one may cost less than a cent. 1 for a piece. */
  per: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_PRICED_ML)),
  price: v.nullable(AmountSchema),
  cost: v.nullable(AmountSchema),
  rank: RankSchema,
});
export type Price = v.InferOutput<typeof PriceSchema>;

export interface PriceList extends Omit<PriceTerms, 'rank'> {
  /** By product id, and all in the list's currency. */
  prices: ReadonlyMap<number, Price>;
}

/** Undefined until the salon has chosen a currency. A price in another currency is set aside. */
export function priceListOf(
  terms: readonly (PriceTerms & Ranked)[],
  prices: readonly (Price & Ranked)[],
): PriceList | undefined {
  const inForce = lowestRankFirst(terms).at(-1);
  if (!inForce) return undefined;
  const { currency, jarFee } = inForce;
  const usable = prices.filter((price) => isSameCurrency(price.currency, currency));
  return { currency, jarFee, prices: inForceByProduct(usable) };
}

/** Such a product is priced by the millilitre, and any other by the piece. */
export const goesIntoJars = ({ kind }: Product): boolean => kind === 'BASE' || kind === 'ACTIVE';
