import { PriceSchema, PriceTermsSchema } from '@/core/domain/price/price-list';
import { SaleSchema } from '@/core/domain/price/sale';
import { batchType } from './batch';
import { defineRecord } from './define-record';

export const priceTermsType = defineRecord({
  type: 'priceTerms',
  schema: PriceTermsSchema,
  merge: 'immutable',
});

export const priceType = defineRecord({ type: 'price', schema: PriceSchema, merge: 'immutable' });

export const saleType = defineRecord({
  type: 'sale',
  schema: SaleSchema,
  merge: 'immutable',
  refs: { batchUuid: batchType },
});
