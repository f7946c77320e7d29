import { beforeAll, expect, test } from 'vitest';
import {
  exportScoreTable,
  exportWorkbook,
  importScoreTable,
  importWorkbook,
} from '@/core/contract/catalogue-files';
import { editScores, getCrossTable } from '@/core/contract/scores';
import { readVersions } from '@server/platform/db/versions';
import { serverForTests, type TestUser } from '../support/server';

const server = serverForTests({ env: { SAMPLE_CATALOGUE: 'false' } });
let admin: TestUser;
let cells: { productId?: number; indicatorId?: number }[];

const scores = async () => (await admin.call(getCrossTable)).products[0]?.scores;
const edit = (...edits: object[]) => admin.send(editScores, { body: { edits } });

beforeAll(async () => {
  admin = await server.signIn('ADMIN');
  const body = 'Product,Redness,Acne\nBalm,1,2\nAloe,3,4';
  await admin.call(importScoreTable, { body, query: { create: true, kind: 'CARE' } });
  await server.services.write(null, (tx) =>
    tx.updateTable('indicators').set({ enabled: 0 }).execute(),
  );
  const { products, indicators } = await admin.call(getCrossTable);
  cells = indicators.map(({ id }) => ({ productId: products[0]?.id, indicatorId: id }));
});

test('lists entries by name, disabled ones too', async () => {
  expect(await admin.call(getCrossTable)).toMatchObject({
    products: [{ name: 'Aloe' }, { name: 'Balm', kind: 'CARE', scores: [2, 1] }],
    indicators: [{ name: 'Acne', enabled: false }, { name: 'Redness' }],
  });
});

test('an edit tells devices and open editors, and is safe to repeat', async () => {
  const versions = async () => ({
    catalogue: (await readVersions(server.db)).catalogueVersion,
    indicators: await server.db.selectFrom('indicators').select('version').orderBy('id').execute(),
  });
  const before = await versions();
  await edit({ ...cells[0], from: 4, to: -10 });
  const after = await versions();
  expect(after.catalogue).toBeGreaterThan(before.catalogue);
  expect(after.indicators).not.toEqual(before.indicators);

  expect((await edit({ ...cells[0], from: 4, to: -10 })).status).toBe(200);
  expect(await versions()).toEqual(after);
  expect(await scores()).toEqual([-10, 3]);
});

test.each([
  [409, { from: 7, to: 1 }],
  [400, { from: 3, to: 11 }],
  [400, { from: 0, to: 1, productId: 999 }],
  [400, { from: 0, to: 1, indicatorId: 999 }],
])('answers %i to %o, and changes no score', async (status, bad) => {
  const before = await scores();
  const reply = await edit({ ...cells[0], from: before?.[0], to: 5 }, { ...cells[1], ...bad });
  expect(reply.status).toBe(status);
  expect(await scores()).toEqual(before);
});

test('is closed to a local administrator, as the files are', async () => {
  const local = await server.signIn('LOCAL_ADMIN');
  const endpoints = [
    getCrossTable,
    editScores,
    exportScoreTable,
    importScoreTable,
    exportWorkbook,
    importWorkbook,
  ];
  for (const endpoint of endpoints) expect((await local.send(endpoint)).status).toBe(403);
});
