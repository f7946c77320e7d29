import {
  priceListOf,
  type Price,
  type PriceList,
  type PriceTerms,
} from '@/core/domain/price/price-list';
import type { Sale } from '@/core/domain/price/sale';
import { inForceByProduct, lowestRankFirst, rankAfter } from '@/core/domain/ranked';
import { priceTermsType, priceType, saleType } from '@/core/records/prices';
import type { AccountStore } from './account-store';
import { listRecords, listRecordsNaming } from './read-records';
import { saveRecord } from './write-records';

export async function readPriceList(store: AccountStore): Promise<PriceList | undefined> {
  return priceListOf(await listRecords(store, priceTermsType), await listRecords(store, priceType));
}

export function setPriceTerms(
  store: AccountStore,
  terms: Omit<PriceTerms, 'rank'>,
  now: string,
): Promise<void> {
  return store.write(async () => {
    const last = lowestRankFirst(await listRecords(store, priceTermsType)).at(-1);
    await saveRecord(store, priceTermsType, {
      content: { ...terms, rank: rankAfter(last, now) },
      now,
    });
  });
}

export function setPrice(
  store: AccountStore,
  price: Omit<Price, 'rank'>,
  now: string,
): Promise<void> {
  return store.write(async () => {
    const last = inForceByProduct(await listRecords(store, priceType)).get(price.productId);
    await saveRecord(store, priceType, { content: { ...price, rank: rankAfter(last, now) }, now });
  });
}

export async function findSaleOf(
  store: AccountStore,
  batchUuid: string,
): Promise<Sale | undefined> {
  return (await listRecordsNaming(store, saleType, batchUuid))[0];
}
