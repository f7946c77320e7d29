import { expect, test } from 'vitest';
import { getEvaluationData, toCatalogue } from '@/core/contract/evaluations';
import { saveFormula } from '@/core/contract/formulas';
import type { Tx } from '@server/platform/db/tables';
import { bumpCatalogueVersion } from '@server/platform/db/versions';
import { formulaBody } from '../support/formulas';
import { serverForTests, startTestServer, type TestUser } from '../support/server';

const server = serverForTests();
const changeCatalogue = (change: (tx: Tx) => Promise<unknown>) =>
  server.services.write(null, async (tx) => {
    await change(tx);
    await bumpCatalogueVersion(tx, server.services.now());
  });

async function standingsFor(user: TestUser, ids: number[]) {
  const { products } = toCatalogue(await user.call(getEvaluationData));
  return ids.map((id) => {
    if (products.get(id)?.retired) return 'retired';
    return products.get(id)?.inOffer ? 'offered' : 'selectable';
  });
}

test('a new installation offers the starter catalogue, with both views of its scores', async () => {
  const data = await (await server.signIn()).call(getEvaluationData);
  expect(data.products.length).toBeGreaterThanOrEqual(66);
  expect(data.skinIndicators.length).toBeGreaterThanOrEqual(24);
  expect(data.products.filter(({ isInOffer }) => !isInOffer)).toEqual([]);
  expect(data.illustrative).toBe(true);
  for (const product of data.products) {
    for (const { id } of data.skinIndicators) {
      expect(data.productToIndicatorEvaluation[product.id]?.[id]).toBe(
        data.indicatorToProductEvaluation[id]?.[product.id],
      );
    }
  }
});

test('the offer and the bans follow the regions of whoever asks', async () => {
  const [north, south] = [await server.addRegion('North'), await server.addRegion('South')];
  await changeCatalogue(async (tx) => {
    const offers = [2, 4].map((productId) => ({ regionId: north.id, productId }));
    await tx
      .insertInto('offers')
      .values([...offers, { regionId: south.id, productId: 3 }])
      .execute();
    await tx.insertInto('bans').values({ regionId: south.id, productId: 4 }).execute();
  });
  const standings = async (...who: Parameters<typeof server.signIn>) =>
    (await standingsFor(await server.signIn(...who), [2, 3, 4])).join(' ');

  expect(await standings('APP_USER', { regionId: north.id })).toBe('offered selectable offered');
  expect(await standings('APP_USER', { regionId: south.id })).toBe('selectable offered retired');
  const managedRegionIds = [north.id, south.id];
  expect(await standings('LOCAL_ADMIN', { managedRegionIds })).toBe('offered offered retired');
  expect(await standings('ADMIN')).toBe('offered offered offered');
});

test('disabled entries change the ETag, come apart, and may still be saved in a formula', async () => {
  const user = await server.signIn();
  const etag = (await user.send(getEvaluationData)).headers.get('ETag') ?? '';
  const ask = () => user.send(getEvaluationData, { headers: { 'If-None-Match': etag } });
  expect((await ask()).status).toBe(304);

  await changeCatalogue(async (tx) => {
    await tx.updateTable('products').set({ enabled: 0 }).where('id', '=', 1).execute();
    await tx.updateTable('indicators').set({ enabled: 0 }).where('id', '=', 1).execute();
  });
  const { body } = await ask();
  expect(body.retired).toMatchObject({ products: [{ id: 1 }], skinIndicators: [{ id: 1 }] });
  expect(body.productToIndicatorEvaluation).not.toHaveProperty('1');
  expect(body.productToIndicatorEvaluation[2]).not.toHaveProperty('1');
  expect((await user.send(saveFormula, { body: formulaBody() })).status).toBe(200);
});

test('the scores stop being illustrative once no product in use is the starter catalogue’s', async () => {
  await changeCatalogue(async (tx) => {
    await tx.updateTable('products').set({ enabled: 0 }).execute();
  });
  expect((await (await server.signIn()).call(getEvaluationData)).illustrative).toBe(false);
});

test('SAMPLE_CATALOGUE=false starts with no catalogue and no region', async () => {
  const empty = await startTestServer({ env: { SAMPLE_CATALOGUE: 'false' } });
  const data = await (await empty.signIn('ADMIN')).call(getEvaluationData);
  const regions = await empty.db.selectFrom('regions').selectAll().execute();
  await empty.close();
  expect([data.products, data.skinIndicators, regions]).toEqual([[], [], []]);
});
