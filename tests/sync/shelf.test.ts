import { expect, test } from 'vitest';
import { currencyOf } from '@/core/domain/price/money';
import { listBatches, recordBatch } from '@/device/db/batches';
import { exportClient } from '@/device/db/client-export';
import { createClient } from '@/device/db/clients';
import { eraseClient } from '@/device/db/erasure';
import { listEntries } from '@/device/db/outbox';
import { findSaleOf, readPriceList, setPrice, setPriceTerms } from '@/device/db/prices';
import { noteOnShelf, readShelf } from '@/device/db/shelf';
import { batchContent } from '../support/clients';
import { now, salonsForTests, syncAll } from '../support/salon';
import { keepShelfAndPrices } from '../support/shelf';
import { starterCatalogue } from '../support/starter-catalogue';

const salons = salonsForTests();

test.each([
  ['the later edit', '2026-03-02T11:00:00.000Z', ['B']],
  ['one of two edits in the same instant', '2026-03-02T10:00:00.000Z', ['A', 'B']],
])('two offline tablets agree on %s', async (_name, time, winners) => {
  const { one, other } = await salons.twoTablets();
  const currency = currencyOf('PLN');
  for (const [{ store }, lot, price, at] of [
    [one, 'A', 30, '2026-03-02T10:00:00.000Z'],
    [other, 'B', 40, time],
  ] as const) {
    await setPriceTerms(store, { currency, jarFee: price }, at);
    for (const productId of [1, price]) {
      await noteOnShelf(store, { productId, lot, expiresOn: null, isOutOfStock: false }, at);
      await setPrice(store, { productId, currency, per: 1, price, cost: null }, at);
    }
  }
  await syncAll(other, one, other);
  const [shelf, list] = [await readShelf(one.store), await readPriceList(one.store)];
  expect([await readShelf(other.store), await readPriceList(other.store)]).toEqual([shelf, list]);
  expect([shelf.size, list.prices.size]).toEqual([3, 3]);
  expect(winners).toContain(shelf.get(1).lot);
});

test('a jar’s price is not in its client’s export, and outlasts an erasure before the first sync', async () => {
  const { one, other } = await salons.twoTablets();
  const clientUuid = await createClient(one.store, { name: 'Ola' }, now());
  const jar = await recordBatch(one.store, batchContent(clientUuid), now());
  await keepShelfAndPrices(one.store, jar);
  const naming = { catalogue: starterCatalogue, nameOf: () => '' };
  expect(await exportClient(one.store, clientUuid, naming)).not.toContain('"cost"');

  await eraseClient(one.store, clientUuid, now());
  await syncAll(one, other);
  expect([await listBatches(other.store), await listEntries(one.store)]).toEqual([[], []]);
  expect(await findSaleOf(other.store, jar.uuid)).toMatchObject({ jarFee: 500 });
});
