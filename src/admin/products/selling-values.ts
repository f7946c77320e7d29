import * as v from 'valibot';
import type { OfferRegion } from '@/core/contract/offer';
import type { AdminProduct } from '@/core/contract/products';
import { currencyIn, parsePrice, writePrice } from '@/core/domain/catalogue/price-text';
import {
  ArticleNumberSchema,
  PriceSchema,
  type SuggestedPrices,
} from '@/core/domain/catalogue/suggested-price';
import type { Language } from '@/hooks/use-language';
import type { Fact } from '../kit/three-way';

export interface SellingValues {
  photo: string;
  articleNumber: string;
  /** As typed, by `priceKey`. */
  prices: Record<string, string>;
}

/** The form would take a bare number for an index into a list. */
const priceKey = (regionId: number | null): string => `r${regionId ?? 0}`;

/** The general price, and each region's. */
export const priceFields = (
  regions: readonly OfferRegion[],
  t: Language['t'],
): { key: string; label: string }[] => [
  { key: priceKey(null), label: t('PRODUCT_PRICE') },
  ...regions.map(({ id, name }) => ({ key: priceKey(id), label: t('PRODUCT_PRICE_IN', { name }) })),
];

export function toSellingValues(
  product: AdminProduct | undefined,
  regions: readonly OfferRegion[],
): SellingValues {
  const { photo = '', articleNumber = '', suggestedPrices = [] } = product ?? {};
  const blank = [null, ...regions.map(({ id }) => id)].map((id) => [priceKey(id), ''] as const);
  const set = suggestedPrices.map(
    (price) => [priceKey(price.regionId), writePrice(price)] as const,
  );
  return { photo, articleNumber, prices: Object.fromEntries([...blank, ...set]) };
}

const readPrice = (typed: string): unknown => {
  const currency = currencyIn(typed);
  return currency && parsePrice(typed, currency);
};

const TypedPriceSchema = v.pipe(
  v.string(),
  v.trim(),
  v.check((typed) => typed === '' || v.is(PriceSchema, readPrice(typed)), 'ERROR_TYPED_PRICE'),
);

export const sellingValueFields = {
  photo: v.string(),
  articleNumber: ArticleNumberSchema,
  prices: v.record(v.string(), TypedPriceSchema),
};

export const toSuggestedPrices = (prices: SellingValues['prices']): SuggestedPrices =>
  Object.entries(prices)
    .filter(([, typed]) => typed !== '')
    .map(([key, typed]) => ({
      regionId: Number(key.slice(1)) || null,
      ...v.parse(PriceSchema, readPrice(typed)),
    }));

export const describeSelling = (
  { photo, articleNumber, prices }: SellingValues,
  regions: readonly OfferRegion[],
  t: Language['t'],
): Fact[] => [
  { label: t('PRODUCT_PHOTO'), value: photo && `#${photo.slice(0, 6)}` },
  { label: t('PRODUCT_ARTICLE_NUMBER'), value: articleNumber },
  ...priceFields(regions, t).map(({ key, label }) => ({ label, value: prices[key] ?? '' })),
];
