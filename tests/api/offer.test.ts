import { describe, expect, test } from 'vitest';
import { getEvaluationData } from '@/core/contract/evaluations';
import { getAvailable, getDisallowed, saveAvailable, saveDisallowed } from '@/core/contract/offer';
import { getProduct, getProductIds } from '@/core/contract/products';
import { serverForTests } from '../support/server';

const server = serverForTests();
let regionCount = 0;

async function regionWithAdministrator() {
  const { id: regionId, name } = await server.addRegion(`Region ${++regionCount}`);
  const local = await server.signIn('LOCAL_ADMIN', { managedRegionIds: [regionId] });
  return { regionId, name, local };
}

describe.each([
  ['availableRegions', getAvailable, saveAvailable, 'SAVE_AVAILABLE_PRODUCTS'],
  ['disallowedRegions', getDisallowed, saveDisallowed, 'SAVE_DISALLOWED_PRODUCTS'],
] as const)('%s', (field, read, save, auditType) => {
  test("a save replaces the region's list, and is audited", async () => {
    const { regionId, name, local } = await regionWithAdministrator();
    const admin = await server.signIn('ADMIN');
    await local.call(save, { body: { regionId, productIds: [1, 2] } });
    const saved = await local.call(save, { body: { regionId, productIds: [3, 2, 3] } });

    expect(saved).toEqual({
      productsId: await admin.call(getProductIds),
      regionProductMap: { [regionId]: [2, 3] },
      regions: [{ id: regionId, name }],
    });
    expect((await admin.call(read)).regionProductMap[regionId]).toEqual([2, 3]);
    const product = await admin.call(getProduct, { query: { id: 3 } });
    expect(product[field]).toContainEqual({ id: regionId, name });
    expect((await server.auditTrail(local.email)).at(-1)).toBe(auditType);
  });

  test('a local administrator neither sees nor changes another region', async () => {
    const [hers, other] = [await regionWithAdministrator(), await regionWithAdministrator()];
    await other.local.call(save, { body: { regionId: other.regionId, productIds: [1] } });

    for (const regionId of [other.regionId, 9999]) {
      const { status } = await hers.local.send(save, { body: { regionId, productIds: [] } });
      expect(status).toBe(403);
    }
    expect((await hers.local.call(read)).regionProductMap).toEqual({ [hers.regionId]: [] });
    expect((await other.local.call(read)).regionProductMap).toEqual({ [other.regionId]: [1] });
  });

  test("a save that says what it saw keeps a colleague's changes", async () => {
    const { regionId, local } = await regionWithAdministrator();
    await local.call(save, { body: { regionId, productIds: [2, 3] } });
    const body = { regionId, previousProductIds: [1, 2], productIds: [1, 4] };
    expect((await local.call(save, { body })).regionProductMap[regionId]).toEqual([3, 4]);
  });

  test('an unknown product refuses the whole save', async () => {
    const { regionId, local } = await regionWithAdministrator();
    const { fault } = await local.send(save, { body: { regionId, productIds: [1, 9999] } });
    expect(fault).toEqual({ translationKey: 'ERROR_UNKNOWN_PRODUCT', param: '9999' });
    expect((await local.call(read)).regionProductMap[regionId]).toEqual([]);
  });
});

test("the catalogue follows the offer and bans of the consultant's region", async () => {
  const { regionId, local } = await regionWithAdministrator();
  const consultant = await server.signIn('APP_USER', { regionId });
  const before = await consultant.send(getEvaluationData);
  await local.call(saveAvailable, { body: { regionId, productIds: [1, 2] } });
  await local.call(saveDisallowed, { body: { regionId, productIds: [2] } });

  const headers = { 'If-None-Match': before.headers.get('ETag') ?? '' };
  const { products, retired } = await consultant.call(getEvaluationData, { headers });
  expect(products.filter(({ isInOffer }) => isInOffer).map(({ id }) => id)).toEqual([1]);
  expect(retired.products.map(({ id }) => id)).toEqual([2]);
});
