import { afterEach, beforeEach, expect, test } from 'vitest';
import { exportWorkbook, importWorkbook } from '@/core/contract/catalogue-files';
import { getProduct, getProducts } from '@/core/contract/products';
import type { CellValue } from '@/core/spreadsheet/grid';
import { readSpreadsheet } from '@/core/spreadsheet/read-spreadsheet';
import { writeXlsx } from '@server/catalogue/import/files/xlsx';
import { readVersions } from '@server/platform/db/versions';
import { startTestServer, type TestServer, type TestUser } from '../support/server';

let server: TestServer;
let admin: TestUser;

beforeEach(async () => {
  server = await startTestServer();
  admin = await server.signIn('ADMIN');
});
afterEach(() => server.close());

type Sheets = Record<string, CellValue[][]>;
const workbook = (sheets: Sheets) =>
  writeXlsx(Object.entries(sheets).map(([name, rows]) => ({ name, rows })));
const apply = async (sheets: Sheets, query = {}) =>
  admin.call(importWorkbook, { body: await workbook(sheets), query });

const JAR_HEADINGS = ['Product Name', 'Base ml', 'Maximum ml', 'Starting ml', 'Step ml'];
const textsOf = (texts: { locale: { language: string }; value: string }[] = []) =>
  Object.fromEntries(texts.map(({ locale, value }) => [locale.language, value]));

test('its export imports without a change, in whichever language it is read', async () => {
  const before = await readVersions(server.db);
  const { bytes } = await admin.send(exportWorkbook, { query: { locale: 'pl_PL' } });
  for (const locale of ['pl_PL', 'en_GB']) {
    const report = await admin.call(importWorkbook, { body: bytes, query: { locale } });
    expect(report).toMatchObject({ changes: [], notes: [] });
  }
  expect(await readVersions(server.db)).toEqual(before);
});

test('carries the whole catalogue to an empty installation', async () => {
  const other = await startTestServer({ env: { SAMPLE_CATALOGUE: 'false' } });
  try {
    for (const { name } of await server.db.selectFrom('regions').select('name').execute()) {
      await other.addRegion(name);
    }
    const { bytes } = await admin.send(exportWorkbook);
    const otherAdmin = await other.signIn('ADMIN');
    await otherAdmin.call(importWorkbook, { body: bytes });

    const withoutIds = async (file: Uint8Array) =>
      (await readSpreadsheet(file, { locale: 'en_GB' })).sheets.map(({ rows }) =>
        rows.map(({ cells }) => cells.slice(rows[0]?.cells[0] === 'Id' ? 1 : 0)),
      );
    const copy = await otherAdmin.send(exportWorkbook);
    expect(await withoutIds(copy.bytes)).toEqual(await withoutIds(bytes));
  } finally {
    await other.close();
  }
});

test('creates a product with all its parts from sheets typed by hand', async () => {
  await server.addRegion('North');
  const sheets = {
    products: [
      ['Spring range'],
      ['name', 'Name (pl-PL)', 'KIND', 'Description', 'Stock'],
      ['Oat cream', 'Krem owsiany', 'Baza', 'Mild.\nRich.', 12],
    ],
    Indicators: [
      ['Name en_GB', 'Category'],
      ['Windburn', 'damage'],
    ],
    'Jar Sizes': [JAR_HEADINGS, ['oat cream', 44, 50, '0,5', 1]],
    Scores: [
      ['Product', 'Windburn'],
      ['Krem owsiany', -3],
    ],
    Available: [
      ['Product', 'north'],
      ['Oat cream', 'x'],
    ],
  };
  const promised = await apply(sheets, { dryRun: true });
  expect(promised).toMatchObject({ createdProducts: 1, createdIndicators: 1, changedOffers: 1 });
  expect(promised.notes.map(({ field }) => field)).toEqual(['products!A1', 'products!E2']);
  expect(await apply(sheets)).toEqual(promised);

  const product = (await admin.call(getProducts)).find(({ starter }) => !starter);
  expect(textsOf(product?.names)).toEqual({ en: 'Oat cream', de: 'Oat cream', pl: 'Krem owsiany' });
  expect(textsOf(product?.descriptions)).toEqual({ en: 'Mild.\nRich.' });
  expect(Object.values(product?.productToIndicatorEvaluation ?? {})).toEqual([-3]);
  expect(product).toMatchObject({
    enabled: true,
    productUsage: 'BASE',
    baseProductSuggestions: [
      { baseSize: 44, maxVolumeSuggestion: 50, recommendedInput: 0.5, increment: 1 },
    ],
    availableRegions: [{ name: 'North' }],
  });
});

test('matches by id, else by name; an empty cell keeps a value and a dash clears it', async () => {
  const [base, other] = (await admin.call(getProducts)).filter(
    (each) => each.productUsage === 'BASE',
  );
  const [name, otherName] = [textsOf(base?.names).en ?? '', textsOf(other?.names).en ?? ''];
  const region = base?.availableRegions[0]?.name ?? '';
  const report = await apply(
    {
      Products: [
        ['Id', 'Name en_GB', 'Description pl_PL', 'Description de_DE', 'Enabled'],
        [base?.id ?? 0, 'Renamed', '-', null, null],
        [null, otherName.toUpperCase(), null, null, 'no'],
      ],
      'Jar sizes': [JAR_HEADINGS, [name, '-']],
      Available: [
        ['Product Name', region],
        [name, 'no'],
      ],
      Disallowed: [
        ['Product Name', region],
        ['Renamed', 'yes'],
      ],
    },
    { trust: 'id' },
  );
  expect(report).toMatchObject({ createdProducts: 0, changedFields: 5, changedOffers: 2 });

  const saved = await admin.call(getProduct, { query: { id: base?.id } });
  expect(saved).toMatchObject({
    starter: true,
    baseProductSuggestions: [],
    availableRegions: [],
    disallowedRegions: [{ name: region }],
  });
  expect(saved.version).toBeGreaterThan(base?.version ?? 0);
  expect(textsOf(saved.names).en).toBe('Renamed');
  expect(textsOf(saved.descriptions)).toEqual({ ...textsOf(base?.descriptions), pl: undefined });
  expect(await admin.call(getProduct, { query: { id: other?.id } })).toMatchObject({
    enabled: false,
  });
});

test('names the sheet and cell of each fault, and changes nothing', async () => {
  const before = await readVersions(server.db);
  const body = await workbook({
    Products: [
      ['Id', 'Name en_GB', 'Kind', 'Link en_GB', 'Enabled'],
      [null, 'Oat cream', 'CARE', 'javascript:alert(1)', 'perhaps'],
      [null, 'Rye cream', null, null, null],
      [null, 'oat cream', 'CARE', null, null],
      [1, '-', null, null, null],
    ],
    'Jar sizes': [JAR_HEADINGS, ['Oat cream', '1,000', 50, 0.55, null]],
    Available: [
      ['Product Name', 'Atlantis'],
      ['Nothing', 'yes'],
    ],
  });
  const reply = await admin.send(importWorkbook, { body });
  expect(
    reply.body.errorDataList.map(
      (fault: Record<string, string>) => `${fault.field} ${fault.translationKey}`,
    ),
  ).toEqual([
    'Products!D2 ERROR_WEB_ADDRESS',
    'Products!E2 IMPORT_BAD_CHOICE',
    'Products!C3 ERROR_REQUIRED',
    'Products!A4 IMPORT_REPEATED_ROW',
    'Products!B5 ERROR_REQUIRED',
    'Jar sizes!A2 IMPORT_NOT_A_BASE',
    'Jar sizes!B2 IMPORT_BAD_NUMBER',
    'Jar sizes!D2 ERROR_VOLUME_STEP',
    'Jar sizes!E2 ERROR_REQUIRED',
    'Available!B1 IMPORT_UNKNOWN_REGION',
    'Available!A2 IMPORT_UNKNOWN_PRODUCT',
  ]);
  expect(await readVersions(server.db)).toEqual(before);
});
