import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { importScoreTable, type ImportReport } from '@/core/contract/catalogue-files';
import { getLastImport, undoLastImport } from '@/core/contract/product-lists';
import { getProducts, saveProduct } from '@/core/contract/products';
import type { CellValue, Sheet } from '@/core/spreadsheet/grid';
import { writeCsv } from '@server/catalogue/import/files/write-csv';
import { runImport } from '@server/catalogue/import/run-import';
import { readSnapshot } from '@server/catalogue/import/snapshot';
import { planWorkbook, workbookSheets } from '@server/catalogue/import/workbook/workbook';
import { largeScoreTable, toCsv } from '../support/score-files';
import { serverForTests, type TestUser } from '../support/server';

const server = serverForTests({ env: { SAMPLE_CATALOGUE: 'false' } });
let admin: TestUser;
const locale = 'en_GB';

/** The workbook's import without its XLSX file, whose thread would take most of the time. */
const importSheets = (sheets: Sheet[], dryRun = false) => {
  const grids = sheets.map(({ name, rows }) => ({
    name,
    rows: rows.map((row, index) => ({
      number: index + 1,
      cells: row.map((cell) => String(cell ?? '')),
    })),
  }));
  return runImport(server.services, {
    file: new Uint8Array(),
    locale,
    dryRun,
    rehearse: false,
    audit: { username: admin.email, type: 'IMPORT_CATALOGUE' },
    planFrom: (_, planning) => planWorkbook(grids, {}, planning),
  });
};
const importList = (body: string | Uint8Array, dryRun = false) =>
  admin.call(importScoreTable, { body, query: { create: true, kind: 'ACTIVE', dryRun } });
const undo = async () =>
  admin.send(undoLastImport, { query: { id: (await admin.call(getLastImport)).lastImport?.id } });

beforeAll(async () => {
  admin = await server.signIn('ADMIN');
  await server.addRegion('North');
  await importList('Name,Kind,Acne,Itch\nAloe,ACTIVE,1,2\nBalm,BASE,3,0\nClay,CARE,0,-4');
  await importSheets([{ name: 'Cautions', rows: [['Name'], ['Nuts']] }]);
  await server.services.write(null, (tx) =>
    tx.updateTable('products').set({ starterSlug: 'aloe' }).where('id', '=', 1).execute(),
  );
});

/** Every cell of the export that says something, by its product and the preview's name for it. */
async function readCells(): Promise<Record<string, string>> {
  const cells: Record<string, string> = {};
  const snapshot = await readSnapshot(server.db);
  for (const { name, rows } of await workbookSheets(snapshot, locale)) {
    if (!['Products', 'Scores', 'Available', 'Product cautions'].includes(name)) continue;
    const [headings = [], ...body] = rows;
    const key = name === 'Products' ? 1 : 0;
    for (const row of body) {
      for (const [at, cell] of row.entries()) {
        const column = name === 'Products' ? headings[at] : `${name}: ${headings[at]}`;
        if (at > key) put(cells, `${row[key]}|${column}`, cell);
      }
    }
  }
  for (const { names, safety } of snapshot.products) {
    const others = snapshot.products.filter(({ id }) => safety.conflictIds.includes(id));
    put(
      cells,
      `${names[locale]}|Conflicts`,
      others
        .map((each) => each.names[locale] ?? '')
        .sort()
        .join('; '),
    );
  }
  return cells;
}

function put(cells: Record<string, string>, key: string, value: CellValue | undefined) {
  if (['', '0', 'no'].includes(String(value ?? ''))) delete cells[key];
  else cells[key] = String(value);
}

/** What the export must hold if the import does what it says, and nothing else. */
function promisedBy({ changes }: ImportReport, before: Record<string, string>) {
  const cells = { ...before };
  for (const change of changes) {
    if (change.type === 'score')
      put(cells, `${change.product}|Scores: ${change.indicator}`, change.to);
    else if (change.type === 'offer')
      put(cells, `${change.product}|Available: ${change.region}`, change.to ? 'yes' : 'no');
    else if (change.type === 'edited') put(cells, `${change.name}|${change.column}`, change.to);
    else if (change.table === 'product') {
      const defaults = {
        Kind: change.kind,
        Enabled: 'yes',
        Origin: 'OWN',
        'Name de_DE': change.name,
        'Time of use': 'ANY',
        Layer: 'SERUM',
        Density: 1,
      };
      for (const [column, value] of Object.entries(defaults))
        put(cells, `${change.name}|${column}`, value);
      for (const { column, value } of change.values ?? [])
        put(cells, `${change.name}|${column}`, value);
    }
  }
  return cells;
}

const maybe = (...values: CellValue[]) => fc.constantFrom(null, ...values);
const score = fc.option(fc.integer({ min: -10, max: 10 }));
const rows = fc.uniqueArray(
  fc.record({
    name: fc.constantFrom('Aloe', 'Balm', 'Clay', 'Dew', 'Elm'),
    kind: fc.constantFrom('BASE', 'ACTIVE', 'CARE'),
    details: fc.tuple(
      maybe('9,90 €', '-'),
      maybe('Aqua, Urea 5%', '-'),
      maybe(5, '-'),
      maybe('yes', 'no'),
    ),
    scores: fc.tuple(score, score),
    marks: fc.tuple(maybe('yes', 'no'), maybe('yes', 'no')),
  }),
  { minLength: 1, selector: ({ name }) => name },
);
const DETAILS = ['Price', 'INCI', 'Maximum share %', 'Assessed'];

test('an import does what its preview says, and undoing it restores the catalogue', async () => {
  const marks = () =>
    server.db
      .selectFrom('products')
      .select(['id', 'starterSlug'])
      .where('id', '<=', 3)
      .orderBy('id')
      .execute();
  const whole = async () => [
    await workbookSheets(await readSnapshot(server.db), locale),
    await marks(),
  ];

  const property = fc.asyncProperty(rows, fc.boolean(), async (products, asList) => {
    const sheet = (
      name: string,
      headings: string[],
      cells: (row: (typeof products)[number]) => CellValue[],
    ) => ({
      name,
      rows: [['Name', ...headings], ...products.map((row) => [row.name, ...cells(row)])],
    });
    const list = await writeCsv(
      sheet('', ['Kind', ...DETAILS, 'Acne', 'Shine'], (row) => [
        row.kind,
        ...row.details,
        ...row.scores,
      ]),
      locale,
    );
    const named = (each: Sheet) => ({
      ...each,
      rows: [['Product Name', ...(each.rows[0] ?? []).slice(1)], ...each.rows.slice(1)],
    });
    const sheets = [
      sheet('Products', ['Kind', 'Article number', ...DETAILS], (row) => [
        row.kind,
        `N-${row.name}`,
        ...row.details,
      ]),
      named(sheet('Scores', ['Acne', 'Itch'], (row) => row.scores)),
      named(sheet('Available', ['North'], (row) => [row.marks[0]])),
      named(sheet('Product cautions', ['Nuts'], (row) => [row.marks[1]])),
      {
        name: 'Conflicts',
        rows: [
          ['Product Name', 'Other product'],
          ...products.slice(1, 2).map(({ name }) => [name, products[0]?.name ?? '']),
        ],
      },
    ];
    const run = (dryRun: boolean) =>
      asList ? importList(list, dryRun) : importSheets(sheets, dryRun);

    const [before, cells] = [await whole(), await readCells()];
    const preview = await run(true);
    expect(await run(false)).toEqual(preview);
    expect(await readCells()).toEqual(promisedBy(preview, cells));
    if (preview.changes.length > 0) expect((await undo()).status).toBe(200);
    expect(await whole()).toEqual(before);
  });
  await fc.assert(property, { seed: 19, numRuns: 25, endOnFailure: true });
});

test('an import is undone once, and not after one of its entries has changed', async () => {
  await importList('Name,Acne\nAloe,7');
  const query = { id: (await admin.call(getLastImport)).lastImport?.id };
  const [aloe, balm] = await admin.call(getProducts);
  await admin.call(saveProduct, { body: { ...balm, enabled: false } });
  await admin.call(undoLastImport, { query });
  expect((await admin.send(undoLastImport, { query })).status).toBe(404);

  await importList('Name,Acne\nAloe,7');
  await admin.call(saveProduct, { body: { ...aloe, version: undefined, enabled: false } });
  expect((await admin.call(getLastImport)).lastImport?.canUndo).toBe(false);
  expect((await undo()).status).toBe(409);
});

test('an import too large for one write is undone too', async () => {
  const before = await readCells();
  await importList(toCsv(largeScoreTable(260, 100)));
  expect((await undo()).status).toBe(200);
  expect(await readCells()).toEqual(before);
});
