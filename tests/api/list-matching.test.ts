import { beforeAll, expect, test } from 'vitest';
import writeXlsxFile from 'write-excel-file/node';
import { exportWorkbook, importScoreTable, importWorkbook } from '@/core/contract/catalogue-files';
import { retireStarter } from '@/core/contract/entries';
import { getProducts } from '@/core/contract/products';
import { readSpreadsheet } from '@/core/spreadsheet/read-spreadsheet';
import { writeXlsx } from '@server/catalogue/import/files/xlsx';
import { serverForTests, type TestUser } from '../support/server';

const server = serverForTests();
let admin: TestUser;
beforeAll(async () => {
  admin = await server.signIn('ADMIN');
  await admin.call(retireStarter);
});

const apply = (body: string | Uint8Array, query = {}) =>
  admin.call(importScoreTable, { body, query: { create: true, kind: 'CARE', ...query } });
const numbered = async (number: string) =>
  (await admin.call(getProducts)).find(({ articleNumber }) => articleNumber === number);
const namesOf = async (number: string) =>
  (await numbered(number))?.names.map(({ value }) => value).sort();
const send = async (sheets: Parameters<typeof writeXlsx>[0]) =>
  admin.call(importWorkbook, { body: await writeXlsx(sheets), query: { dryRun: true } });

test('a namesake with another article number is another product', async () => {
  await apply('SKU,Name\nA-1,Rich cream');
  expect(await apply('SKU,Name\nA-2,Rich cream', { kind: undefined })).toMatchObject({
    createdProducts: 1,
    changedFields: 0,
    notes: [{ translationKey: 'IMPORT_NOTE_OTHER_ARTICLE', param: 'A-1' }],
  });
  const both = 'SKU,Name\nA-3,Rich cream\nA-1,Rich cream\nB-1,Balm\nB-2,Balm';
  expect(await apply(both)).toMatchObject({ createdProducts: 3, changedFields: 0 });
  expect((await apply(both)).changes).toEqual([]);

  await apply('SKU,Name\nC-1,Clay');
  expect(await apply('SKU,Name\nC-2,Clay', { create: false })).toMatchObject({
    changes: [{ from: 'C-1', to: 'C-2' }],
    notes: [{ translationKey: 'IMPORT_NOTE_RENUMBERED', param: 'C-1' }],
  });
});

test('a new name reaches its copies, spares translations, and holds no id', async () => {
  await apply('SKU,Name\nP-1,Krem', { locale: 'pl_PL' });
  await apply('SKU,Name\nP-1,Creme', { locale: 'de_DE' });
  await apply('SKU,Name\nP-1,Balsam', { locale: 'pl_PL' });
  expect(await namesOf('P-1')).toEqual(['Balsam', 'Balsam', 'Creme']);
  expect((await apply('SKU,Name\nP-1,Balsam [#70]')).changes).toEqual([]);
});

test.each([
  [99, '#,##0.00 "zł"', 9900, 'PLN'],
  [99, String.raw`#,##0.00\ [$zł-415];[Red]\-#,##0.00`, 9900, 'PLN'],
  [99, '[$£-809]#,##0.00', 9900, 'GBP'],
  [99, '[$CHF] 0.00', 9900, 'CHF'],
  [99, String.raw`_-* #,##0.00\ _z_ł_-`, 9900, 'EUR'],
  [23.7881, '0.00', 2379, 'EUR'],
  [1023.785, '#,##0.00 "zł"', 102_379, 'PLN'],
  [23.5, '0', 2350, 'EUR'],
])('the price %d in the format %s', async (value, format, amount, currency) => {
  const number = `${value}${format}`.replace(/\W/g, '');
  const texts = (...values: string[]) => values.map((text) => ({ value: text }));
  const file = writeXlsxFile([
    texts('SKU', 'Name', 'Price', 'Glow'),
    [...texts(number, `Oil ${number}`), { value, format }, { value: 2, format }],
  ]);
  const { notes, changedScores } = await apply(await file.toBuffer(), { locale: 'de_DE' });
  expect((await numbered(number))?.suggestedPrices).toMatchObject([{ amount, currency }]);
  expect(changedScores).toBe(1);
  expect(notes).toHaveLength(currency === 'EUR' ? 1 : 0);
});

test('a product may take a retired name, whichever name the other sheets use', async () => {
  await apply('SKU,Name,Glow\nO-1,Our oil,4');
  const { bytes } = await admin.send(exportWorkbook);
  const sheets = (await readSpreadsheet(bytes, { locale: 'en_GB' })).sheets.map(
    ({ name = '', rows }) => ({
      name,
      rows: rows.map(({ cells }) =>
        name === 'Products' && cells[1] === 'Our oil' ? cells.with(1, 'Squalane') : cells,
      ),
    }),
  );
  expect((await send(sheets)).changes).toMatchObject([{ from: 'Our oil', to: 'Squalane' }]);
  const scores = {
    name: 'Scores',
    rows: [
      ['Product Name', 'Glow'],
      ['Squalane', 5],
    ],
  };
  const { changes } = await send([...sheets.slice(0, 1), scores]);
  expect(changes).toContainEqual(expect.objectContaining({ type: 'score', from: 4, to: 5 }));
});

test('a list enables the retired product that it takes over, and names what stays disabled', async () => {
  const list = 'SKU,Name,Price\nS-1,Squalane,20 EUR';
  await apply(list);
  expect(await numbered('S-1')).toMatchObject({ enabled: true });
  const switchOff = [
    ['Id', 'Enabled'],
    [(await numbered('S-1')).id, 'no'],
  ];
  await admin.call(importWorkbook, {
    body: await writeXlsx([{ name: 'Products', rows: switchOff }]),
  });
  await apply('SKU,Price\nS-1,22 EUR');
  expect(await numbered('S-1')).toMatchObject({ enabled: false });

  const rows = [
    ['Name', 'Kind', 'Enabled'],
    ['Draft', 'CARE', 'no'],
  ];
  await admin.call(importWorkbook, { body: await writeXlsx([{ name: 'Products', rows }]) });
  expect((await apply('SKU,Name\nD-1,Draft')).notes).toMatchObject([
    { translationKey: 'IMPORT_NOTE_STAYS_DISABLED', param: 'Draft' },
  ]);
});
