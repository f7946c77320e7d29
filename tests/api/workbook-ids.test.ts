import { expect, test } from 'vitest';
import { exportWorkbook, importWorkbook } from '@/core/contract/catalogue-files';
import { readSpreadsheet } from '@/core/spreadsheet/read-spreadsheet';
import { writeXlsx } from '@server/catalogue/import/files/xlsx';
import { serverForTests } from '../support/server';

const server = serverForTests();

async function preview(sheets, query = {}) {
  const admin = await server.signIn('ADMIN');
  const body = await writeXlsx(sheets);
  const { bytes } = await admin.send(importWorkbook, { body, query: { ...query, dryRun: true } });
  return JSON.parse(Buffer.from(bytes).toString());
}

/** The export, with every name in a sheet's first row replaced, and any further cells. */
async function exportRenaming(sheetName: string, further: Record<string, string> = {}) {
  const { bytes } = await (await server.signIn('ADMIN')).send(exportWorkbook);
  const { sheets } = await readSpreadsheet(bytes, { locale: 'en_GB' });
  return sheets.map(({ name, rows }) => {
    const [headings, first, ...rest] = rows.map(({ cells }) => [...cells]);
    if (name !== sheetName) return { name, rows: rows.map(({ cells }) => [...cells]) };
    const edited = headings.map((heading, index) =>
      heading.startsWith('Name ') ? 'Renamed' : (further[heading] ?? first[index] ?? null),
    );
    return { name, rows: [headings, edited, ...rest] };
  });
}

const ASKS = {
  errorDataList: expect.arrayContaining([
    expect.objectContaining({ translationKey: 'IMPORT_ID_DISAGREES' }),
  ]),
};

test.for(['Products', 'Indicators'])(
  'an export with one of its %s renamed in every language imports as in 0.2.0',
  async (sheet) => {
    const sheets = await exportRenaming(sheet);
    const report = await preview(sheets);
    expect(report).toMatchObject({ createdProducts: 0, createdIndicators: 0, changedFields: 4 });
    expect(report).toEqual(await preview(sheets, { trust: 'id' }));
  },
);

test('the name still counts where the administrator says so', async () => {
  const sheets = (await exportRenaming('Indicators')).filter(({ name }) => name === 'Indicators');
  expect(await preview(sheets, { trust: 'name' })).toMatchObject({ createdIndicators: 1 });
});

test('a row with other names and other data, or with no data to tell by, is asked about', async () => {
  const other = await exportRenaming('Products', { 'Description en_GB': 'Our own' });
  expect(await preview(other)).toMatchObject(ASKS);
  expect(await preview(await exportRenaming('Cautions'))).toMatchObject(ASKS);
});

test('a brand’s own numbers are asked about, even where the kinds fit', async () => {
  const rows = [['Id', 'Name', 'Kind'], ...[1, 2, 3].map((id) => [id, `Our base ${id}`, 'BASE'])];
  expect(await preview([{ name: 'Products', rows }])).toMatchObject(ASKS);
});
