import { afterEach, beforeEach, expect, test } from 'vitest';
import { exportWorkbook, importScoreTable, importWorkbook } from '@/core/contract/catalogue-files';
import { adoptStarterEntry, retireStarter } from '@/core/contract/entries';
import { getEvaluationData } from '@/core/contract/evaluations';
import { getIndicator, saveIndicator } from '@/core/contract/indicators';
import { getLastImport, undoLastImport } from '@/core/contract/product-lists';
import { getProduct, getProducts, saveProduct } from '@/core/contract/products';
import { saveRegion } from '@/core/contract/regions';
import { editScores } from '@/core/contract/scores';
import { saveTextSource } from '@/core/contract/translations';
import { toLocale } from '@/core/domain/locale';
import { writeXlsx } from '@server/catalogue/import/files/xlsx';
import { startTestServer, type TestServer, type TestUser } from '../support/server';
import { starterId } from '../support/starter-catalogue';

let server: TestServer;
let admin: TestUser;

beforeEach(async () => {
  server = await startTestServer();
  admin = await server.signIn('ADMIN');
});
afterEach(() => server.close());

const [SQUALANE, REDNESS] = [starterId.product('squalane'), starterId.indicator('redness')];
const squalane = () => admin.call(getProduct, { query: { id: SQUALANE } });
const adopt = (version?: number) =>
  admin.send(adoptStarterEntry, { body: { table: 'product', id: SQUALANE, version } });

test('no edit, clone, translation or import takes the mark from starter data', async () => {
  const product = await squalane();
  await admin.call(saveProduct, { body: { ...product, searchLinks: {}, origin: 'OWN' } });
  await admin.call(saveProduct, { body: { ...product, id: null, copyOf: SQUALANE } });
  const redness = await admin.call(getIndicator, { query: { id: REDNESS } });
  await admin.call(saveIndicator, { body: { ...redness, id: null, copyOf: REDNESS } });
  const from = redness.indicatorToProductEvaluation[1] ?? 0;
  await admin.call(editScores, {
    body: { edits: [{ productId: 1, indicatorId: REDNESS, from, to: -9 }] },
  });
  await admin.call(saveTextSource, {
    body: {
      key: 'product.2.name',
      locale: toLocale('pl_PL'),
      value: 'Krem',
      textType: 'PRODUCT_NAME',
    },
  });
  await admin.call(importScoreTable, { body: 'Product,Dry skin\nRetinol 2%,9' });
  const workbook = (await admin.send(exportWorkbook)).bytes;

  for (let round = 0; round < 2; round++) {
    expect((await admin.call(getEvaluationData)).illustrative).toBe(true);
    await admin.call(retireStarter);
    expect(await admin.call(getEvaluationData)).toMatchObject({ products: [], skinIndicators: [] });
    await admin.call(importWorkbook, { body: workbook });
  }
});

test('adopting is for the data that was seen, and the workbook carries every origin', async () => {
  const { version } = await squalane();
  expect((await adopt(version + 1)).code).toBe('STALE');
  expect([(await adopt(version)).status, (await adopt(version)).status]).toEqual([200, 200]);
  expect(await squalane()).toMatchObject({ origin: 'ADOPTED', starter: false });

  const other = await startTestServer({ env: { SAMPLE_CATALOGUE: 'false' } });
  const heir = await other.signIn('ADMIN');
  await heir.call(saveRegion, {
    body: { name: 'Europe', defaultLocale: toLocale('en_GB'), enabled: true },
  });
  await heir.call(importWorkbook, { body: (await admin.send(exportWorkbook)).bytes });
  const origins = (await heir.call(getProducts)).map(({ origin }) => origin);
  await other.close();
  expect(origins.filter((origin) => origin !== 'STARTER')).toEqual(['ADOPTED']);
});

test('a workbook unmarks only by the word ADOPTED, and undo brings the mark back', async () => {
  const upload = async (origin: string) => {
    const rows = [
      ['Name en_GB', 'Origin'],
      ['Squalane', origin],
    ];
    return admin.call(importWorkbook, { body: await writeXlsx([{ name: 'Products', rows }]) });
  };
  expect((await upload('own')).changes).toEqual([]);
  expect((await upload('adopted')).changes).toMatchObject([{ from: 'STARTER', to: 'ADOPTED' }]);
  expect((await squalane()).origin).toBe('ADOPTED');
  await admin.call(undoLastImport, {
    query: { id: (await admin.call(getLastImport)).lastImport?.id },
  });
  expect((await squalane()).origin).toBe('STARTER');
});
