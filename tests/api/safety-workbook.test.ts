import { beforeAll, expect, test } from 'vitest';
import writeXlsxFile from 'write-excel-file/node';
import { exportWorkbook, importWorkbook } from '@/core/contract/catalogue-files';
import { getProduct, getProducts, saveProduct } from '@/core/contract/products';
import { deleteCaution, getSafetyTerms, saveCaution } from '@/core/contract/safety';
import type { CellValue } from '@/core/spreadsheet/grid';
import { writeXlsx } from '@server/catalogue/import/files/xlsx';
import { readVersions } from '@server/platform/db/versions';
import { postedProduct } from '../support/catalogue-entries';
import { serverForTests, startTestServer, type TestUser } from '../support/server';
import { starterId } from '../support/starter-catalogue';

const server = serverForTests();
let admin: TestUser;
beforeAll(async () => {
  admin = await server.signIn('ADMIN');
});

const workbook = (sheets: Record<string, CellValue[][]>) =>
  writeXlsx(Object.entries(sheets).map(([name, rows]) => ({ name, rows })));
const read = (slug: string) => admin.call(getProduct, { query: { id: starterId.product(slug) } });

test('new products, cautions and substances name one another in one workbook', async () => {
  const body = await workbook({
    Products: [
      [
        'Name',
        'Kind',
        'Assessed',
        'Maximum share %',
        'Days after mixing',
        'Time of use',
        'INCI',
        'Precautions',
      ],
      [
        'Mint oil',
        'ACTIVE',
        'x',
        '1,125 %',
        30,
        'Abends',
        'Mentha Piperita Oil',
        'Avoid the eyes.',
      ],
      ['Clove oil', 'ACTIVE'],
    ],
    Cautions: [['Name', 'Enabled'], ['Asthma']],
    Substances: [
      ['Name', 'Limit %'],
      ['Menthol', 0.5],
    ],
    'Product cautions': [
      ['Product', 'asthma', 'Ciąża'],
      ['Mint oil', 'x', 'yes'],
    ],
    Strengths: [
      ['Product', 'Menthol'],
      ['Mint oil', 40],
    ],
    Conflicts: [
      ['Product', 'Other product'],
      ['Mint oil', 'Clove oil'],
      ['Clove oil', 'Mint oil'],
    ],
  });
  const promised = await admin.call(importWorkbook, { body, query: { dryRun: true } });
  expect(promised).toMatchObject({ createdProducts: 2, createdTerms: 2, notes: [] });
  expect(await admin.call(importWorkbook, { body })).toEqual(promised);

  const [mint, clove] = (await admin.call(getProducts)).slice(-2);
  const terms = await admin.call(getSafetyTerms);
  const [asthma, menthol] = [terms.caution.at(-1), terms.substance.at(-1)];
  expect(menthol).toMatchObject({ names: { en_GB: 'Menthol' }, limitPercent: 0.5 });
  expect(mint).toMatchObject({
    safety: {
      assessed: true,
      maxSharePercent: 1.125,
      cautionIds: [starterId.caution('pregnancy'), asthma?.id],
      strengths: [{ substanceId: menthol?.id, percent: 40 }],
      conflictIds: [clove?.id],
    },
    usage: { daysAfterMixing: 30, timeOfUse: 'EVENING', inci: 'Mentha Piperita Oil' },
    precautions: { en_GB: 'Avoid the eyes.' },
  });
  expect(clove?.safety).toMatchObject({ assessed: false, conflictIds: [mint?.id] });
  expect((await admin.call(importWorkbook, { body })).changes).toEqual([]);
});

test('the preview names each piece of safety data that a workbook takes away', async () => {
  const body = await workbook({
    Products: [
      ['Name', 'Maximum share %', 'Precautions pl_PL'],
      ['Retinol 2%', '-', '-'],
    ],
    'Product cautions': [
      ['Product', 'Pregnancy', 'Breastfeeding'],
      ['Retinol 2%', 'no', null],
    ],
    Strengths: [
      ['Product', 'Vitamin A (retinol equivalent)'],
      ['Retinol 2%', '-'],
    ],
    Conflicts: [
      ['Product', 'Other product', 'Conflict'],
      ['Glycolic acid 30%', 'Retinol 2%', 'no'],
    ],
  });
  const { changes } = await admin.call(importWorkbook, { body });
  expect(
    changes.filter((change) => 'name' in change && change.name === 'Retinol 2%'),
  ).toMatchObject([
    { column: 'Maximum share %', from: '15', to: '' },
    { column: 'Precautions pl_PL', to: '' },
    { column: 'Product cautions: Pregnancy', from: 'yes', to: 'no' },
    { column: 'Strengths: Vitamin A (retinol equivalent)', from: '2', to: '' },
    { column: 'Conflicts' },
  ]);
  const { id, safety, precautions } = await read('retinol');
  expect(safety).toMatchObject({ maxSharePercent: null, strengths: [] });
  expect(safety.cautionIds).not.toContain(starterId.caution('pregnancy'));
  expect(safety.cautionIds).toContain(starterId.caution('breastfeeding'));
  expect(Object.keys(precautions)).toEqual(['de_DE', 'en_GB', 'es_ES']);
  expect((await read('glycolic-acid')).safety.conflictIds).not.toContain(id);
});

test.each([
  ['0%', 0.07, 7],
  ['0.0 %', 0.025, 2.5],
  ['0.0"%"', 3.5, 3.5],
])(
  'a cell in the format %s counts as the percentage that it shows',
  async (format, value, shown) => {
    const rows = [
      ['Name', 'Maximum share %'],
      ['Retinol 2%', { value, type: Number, format }],
    ];
    const body = await writeXlsxFile(rows, { sheet: 'Products' }).toBuffer();
    await admin.call(importWorkbook, { body });
    expect((await read('retinol')).safety.maxSharePercent).toBe(shown);
  },
);

test('an export with a deleted caution imports without a change', async () => {
  const { id } = await admin.call(saveCaution, {
    body: { names: { en_GB: 'Soy', de_DE: 'Soja' } },
  });
  await admin.call(deleteCaution, { query: { id } });
  const { bytes } = await admin.send(exportWorkbook, { query: { locale: 'es_ES' } });
  const report = await admin.call(importWorkbook, { body: bytes, query: { locale: 'es_ES' } });
  expect(report).toMatchObject({ changes: [], notes: [] });
});

test('so does that of a catalogue without any caution or substance', async () => {
  const bare = await startTestServer({ env: { SAMPLE_CATALOGUE: 'false' } });
  try {
    const owner = await bare.signIn('ADMIN');
    await owner.call(saveProduct, { body: postedProduct('Oil') });
    const { bytes } = await owner.send(exportWorkbook);
    expect(await owner.call(importWorkbook, { body: bytes })).toMatchObject({
      changes: [],
      notes: [],
    });
  } finally {
    await bare.close();
  }
});

test('faults in the safety sheets are all named, and nothing changes', async () => {
  const before = await readVersions(server.db);
  const body = await workbook({
    Products: [
      ['Name', 'Maximum share %', 'Precautions en_GB'],
      ['Retinol 2%', 101, '-'],
    ],
    Cautions: [
      ['Name', 'Enabled'],
      ['Pregnancy', 'no'],
    ],
    'Product cautions': [
      ['Product', 'Hiccups'],
      ['Retinol 2%', 'yes'],
    ],
    Substances: [
      ['Name', 'Limit %'],
      ['Camphor', null],
    ],
    Strengths: [
      ['Product', 'Alpha-arbutin'],
      ['Retinol 2%', 'some'],
    ],
    Conflicts: [
      ['Product', 'Other product', 'Conflict'],
      ['Retinol 2%', 'Retinol 2%', null],
      ['Retinol 2%', 'Glycolic acid 30%', 'yes'],
      ['Glycolic acid 30%', 'Retinol 2%', 'no'],
    ],
  });
  const reply = await admin.send(importWorkbook, { body });
  const faults: Record<string, string>[] = reply.body.errorDataList;
  expect(faults.map(({ field, translationKey }) => `${field} ${translationKey}`).sort()).toEqual([
    'Cautions IMPORT_TERM_IN_USE',
    'Conflicts!B2 ERROR_OWN_CONFLICT',
    'Conflicts!B4 IMPORT_REPEATED_ROW',
    'Product cautions!B1 IMPORT_UNKNOWN_CAUTION',
    'Products IMPORT_PRECAUTIONS_FALLBACK',
    'Products!B2 ERROR_TOO_HIGH',
    'Strengths!B2 IMPORT_BAD_NUMBER',
    'Substances!B2 ERROR_REQUIRED',
  ]);
  expect(await readVersions(server.db)).toEqual(before);
});

test('a cell takes a supplier’s ingredient list, and a density with a decimal comma', async () => {
  const pasted = 'Ingredients:\n• Aqua (Water) 94,5%\n• Glycerin 5%\n• 1,2-Hexanediol';
  const body = await workbook({
    Products: [
      ['Name', 'INCI', 'Density'],
      ['Squalane', pasted, '1,050'],
    ],
  });
  await admin.call(importWorkbook, { body });
  expect((await admin.call(getProducts)).map(({ usage }) => usage)).toContainEqual(
    expect.objectContaining({
      inci: 'Aqua (Water), Glycerin, 1,2-Hexanediol',
      composition: [94.5, 5, null].map((percent) => expect.objectContaining({ percent })),
      density: 1.05,
    }),
  );
  expect((await admin.call(importWorkbook, { body })).changes).toEqual([]);
});
