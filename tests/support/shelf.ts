import { saleType } from '@/core/records/prices';
import type { AccountStore } from '@/device/db/account-store';
import { correctLots } from '@/device/db/lot-corrections';
import { setPrice, setPriceTerms } from '@/device/db/prices';
import { noteOnShelf } from '@/device/db/shelf';
import { saveRecord } from '@/device/db/write-records';
import { sampleOf } from './record-samples';

const EURO = { code: 'EUR', digits: 2 };

/** Saves one record of each type that the shelf and prices have, around a jar. */
export async function keepShelfAndPrices(
  store: AccountStore,
  jar: { uuid: string; components: { productId: number }[] },
) {
  const now = new Date().toISOString();
  const [{ productId }] = jar.components;
  await noteOnShelf(store, { productId, lot: 'L2', expiresOn: null, isOutOfStock: false }, now);
  await setPriceTerms(store, { currency: EURO, jarFee: 500 }, now);
  await setPrice(store, { productId, currency: EURO, per: 1, price: 30, cost: 10 }, now);
  await correctLots(store, { batchUuid: jar.uuid, lots: { [productId]: 'L2' }, now });
  const content = sampleOf(saleType, { mark: 'sale', refs: { batch: jar.uuid } });
  await saveRecord(store, saleType, { content, now });
}
