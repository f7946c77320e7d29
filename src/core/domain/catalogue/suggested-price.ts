import * as v from 'valibot';
import { CountSchema, IdSchema, text } from '../values';

const MAX_ARTICLE_NUMBER_LENGTH = 64;
const MAX_PRICES = 500;

/** The brand's own number for a product. Empty means none. */
export const ArticleNumberSchema = v.pipe(v.string(), v.trim(), text(MAX_ARTICLE_NUMBER_LENGTH));

export const CurrencyCodeSchema = v.pipe(v.string(), v.regex(/^[A-Z]{3}$/));

/** `amount` is in whole minor units: 2450 is 24.50 EUR. */
export const PriceSchema = v.object({ amount: CountSchema, currency: CurrencyCodeSchema });
export type Price = v.InferOutput<typeof PriceSchema>;

/** The price without a region holds wherever a region has none of its own. */
export const SuggestedPricesSchema = v.pipe(
  v.array(v.object({ regionId: v.nullable(IdSchema), ...PriceSchema.entries })),
  v.maxLength(MAX_PRICES, 'ERROR_TOO_MANY'),
  v.check((prices) => new Set(prices.map(({ regionId }) => regionId)).size === prices.length),
);
export type SuggestedPrices = v.InferOutput<typeof SuggestedPricesSchema>;

/** The price of the first of these regions that has one, or else the general one. */
export function priceIn(prices: SuggestedPrices, regionIds: readonly number[]): Price | undefined {
  const [found] = [...regionIds, null].flatMap((id) =>
    prices.filter((each) => each.regionId === id),
  );
  return found && { amount: found.amount, currency: found.currency };
}
