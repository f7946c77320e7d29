import { parsePriceCell, writePrice } from '@/core/domain/catalogue/price-text';
import { ArticleNumberSchema, PriceSchema } from '@/core/domain/catalogue/suggested-price';
import type { ProductRecord } from '../../entries/products';
import { labelsOf } from '../names';
import type { Snapshot } from '../snapshot';
import { asText, checked, clears, column, type Column } from './column';

export const ARTICLE_NUMBER = column({
  heading: 'Article number',
  parse: asText(ArticleNumberSchema),
  show: ({ articleNumber }: ProductRecord) => articleNumber || null,
  set: (_, articleNumber) => ({ articleNumber }),
});

export const PRICE_HEADING = 'Price';

/** A cell that names no currency keeps that of the stored price, or else takes `assumed`. */
export function priceColumn(
  { regionId, heading }: { regionId: number | null; heading: string },
  currency: { stated?: string; assumed: string },
): Column<ProductRecord> {
  const priceOf = ({ suggestedPrices }: ProductRecord) =>
    suggestedPrices.find((price) => price.regionId === regionId);
  return {
    heading,
    show(record) {
      const price = priceOf(record);
      return price ? writePrice(price) : null;
    },
    fill(record, text, numberFormat) {
      const others = record.suggestedPrices.filter((price) => price.regionId !== regionId);
      if (clears(text)) return { value: { ...record, suggestedPrices: others } };
      const price = parsePriceCell(
        text,
        currency.stated ?? priceOf(record)?.currency ?? currency.assumed,
        numberFormat,
      );
      if (!price)
        return { fault: { translationKey: 'IMPORT_BAD_PRICE', param: text.slice(0, 40) } };
      const valid = checked(PriceSchema, price);
      if ('fault' in valid) return valid;
      return { value: { ...record, suggestedPrices: [...others, { regionId, ...price }] } };
    },
  };
}

export function sellingColumns({ regions }: Snapshot, assumed: string): Column<ProductRecord>[] {
  const labels = labelsOf(regions.map(({ id, name }) => ({ id, names: [name], enabled: true })));
  const prices = [
    { regionId: null, heading: PRICE_HEADING },
    ...[...labels].map(([regionId, label]) => ({ regionId, heading: `${PRICE_HEADING} ${label}` })),
  ];
  return [ARTICLE_NUMBER, ...prices.map((each) => priceColumn(each, { assumed }))];
}
