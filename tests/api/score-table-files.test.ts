import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import {
  exportScoreTable,
  importScoreTable,
  MAX_FILE_BYTES,
} from '@/core/contract/catalogue-files';
import { getEvaluationData } from '@/core/contract/evaluations';
import { getCrossTable } from '@/core/contract/scores';
import { writeXlsx } from '@server/catalogue/import/files/xlsx';
import { readVersions } from '@server/platform/db/versions';
import { largeScoreTable, scoreFixture, toCsv } from '../support/score-files';
import { serverForTests, startTestServer, type TestServer, type TestUser } from '../support/server';

const EMPTY = { env: { SAMPLE_CATALOGUE: 'false' } };
const CLEAN = scoreFixture('clean.csv');

let admin: TestUser;
type File = string | Uint8Array;
const apply = (body: File, query = {}) =>
  admin.call(importScoreTable, { body, query: { create: true, ...query } });
const preview = (body: File, query = {}) => apply(body, { dryRun: true, ...query });
const exported = (query = {}) => admin.send(exportScoreTable, { query });

async function faults(body: File, query = {}) {
  const reply = await admin.send(importScoreTable, { body, query: { create: true, ...query } });
  expect(reply.status).toBe(400);
  return reply.body.errorDataList.map(
    (fault: Record<string, string>) => `${fault.field ?? ''} ${fault.translationKey}`,
  );
}

describe('reading a file', () => {
  const server = serverForTests(EMPTY);
  beforeEach(async () => {
    admin ??= await server.signIn('ADMIN');
  });
  afterEach(async () => {
    expect(await admin.call(getCrossTable)).toEqual({ products: [], indicators: [] });
  });

  test.each([
    'semicolon-bom-crlf.csv',
    'unicode-text-tabs.txt',
    'title-and-empty-rows.csv',
    'typed-by-hand.csv',
  ])('%s gives the same as a clean file', async (name) => {
    const { changes, ...counts } = await preview(scoreFixture(name));
    expect(counts).toMatchObject({ createdProducts: 4, createdIndicators: 3, changedScores: 11 });
    expect(changes).toEqual((await preview(CLEAN)).changes);
  });

  test.each([
    ['windows-1250.csv', 'pl_PL', 14],
    ['windows-1252.csv', 'de_DE', 3],
  ])('%s is read in the code page of %s', async (name, locale, count) => {
    const { changes, notes } = await preview(scoreFixture(name), { locale });
    expect(changes).toHaveLength(count);
    expect((await preview(CLEAN)).changes).toEqual(expect.arrayContaining(changes));
    expect(notes).toEqual([{ translationKey: 'IMPORT_NOTE_CODE_PAGE', param: name.slice(0, 12) }]);
  });

  test.each([
    ['no heading over the names', ',Acne,Dryness\nAloe,1,2'],
    ['titles of several cells', 'Spring range\nBy,Anna\nProdukt,Acne,Dryness\nAloe,1,2'],
    ['a title that holds a number', 'Version,2\nProduct name,Acne,Dryness\nAloe,1,2'],
    ['spaces from the web', 'Product,"Acne\n",Dryness\u00A0\nAl\u200Boe,1,2'],
    ['empty columns', ',,Produkt,,Acne,Dryness,\n,,Aloe,,1,2,,'],
  ])('finds the table despite %s', async (_, file) => {
    const clean = await preview('Product,Acne,Dryness\nAloe,1,2', { kind: 'ACTIVE' });
    expect((await preview(file, { kind: 'active' })).changes).toEqual(clean.changes);
  });

  test('takes the one sheet of a workbook that holds scores', async () => {
    const table = { name: 'Spring', rows: largeScoreTable(2, 2) };
    const cover = { name: 'Cover', rows: [['Our range']] };
    expect(await preview(await writeXlsx([cover, table]))).toMatchObject({ changedScores: 4 });
    const twoTables = await writeXlsx([table, { ...table, name: 'Autumn' }]);
    expect(await faults(twoTables)).toEqual([' IMPORT_SEVERAL_TABLES']);
  });

  test('names the row and column of each fault', async () => {
    const body = scoreFixture('bad-cells.csv');
    const reply = await admin.send(importScoreTable, { body, query: { create: true } });
    expect(reply.body.errorDataList).toEqual([
      { translationKey: 'IMPORT_BAD_SCORE', param: '11', row: 2, column: 4, field: 'D2' },
      { translationKey: 'IMPORT_BAD_SCORE', param: 'good', row: 3, column: 3, field: 'C3' },
      { translationKey: 'IMPORT_BAD_SCORE', param: '2.5', row: 3, column: 5, field: 'E3' },
      { translationKey: 'IMPORT_REPEATED_ROW', param: '2', row: 4, column: 1, field: 'A4' },
    ]);
  });

  test.each([
    ['', ' IMPORT_NO_HEADINGS'],
    ['Aloe,1\nBalm,2', '1 IMPORT_NO_HEADINGS'],
    ['Product,Acne\nAloe,1', 'A2 IMPORT_NO_KIND'],
    ['Product,Kind,Acne\nAloe,serum,1', 'B2 IMPORT_BAD_CHOICE'],
    ['Product,Kind,Acne\n,BASE,1', 'A2 IMPORT_NO_NAME'],
    ['Product,Kind,Acne\nAloe,BASE,2,0', 'D2 IMPORT_NO_HEADING'],
    ['Product,Kind,Acne,ACNE\nAloe,BASE,1,2', 'D1 IMPORT_REPEATED_COLUMN'],
    [`Product,Kind,Acne\n${'a'.repeat(201)},BASE,1`, 'A2 ERROR_TOO_LONG'],
    [toCsv(largeScoreTable(5001, 1)), 'A5002 IMPORT_TOO_MANY_PRODUCTS'],
    [toCsv(largeScoreTable(1, 501)), 'SI1 IMPORT_TOO_MANY_INDICATORS'],
  ])('refuses file %#', async (file, fault) => expect(await faults(file)).toEqual([fault]));

  test('creates nothing unless it is asked to', async () => {
    expect(await faults('Product,Acne\nAloe,1', { create: undefined })).toEqual([
      'B1 IMPORT_UNKNOWN_INDICATOR',
      'A2 IMPORT_UNKNOWN_PRODUCT',
    ]);
  });

  test('refuses a language that the system lacks, and a file over 10 MB', async () => {
    expect(await faults(CLEAN, { locale: 'fi_FI' })).toEqual(['locale ERROR_UNKNOWN_LANGUAGE']);
    const body = new Uint8Array(MAX_FILE_BYTES + 1);
    expect((await admin.send(importScoreTable, { body })).status).toBe(413);
  });
});

describe('applying a file', () => {
  let server: TestServer;
  async function start(options = {}) {
    server = await startTestServer(options);
    admin = await server.signIn('ADMIN');
  }
  afterEach(() => server.close());

  test('creates what the preview promised, and exports it for the locale', async () => {
    await start(EMPTY);
    const promised = await preview(CLEAN, { locale: 'pl_PL' });
    expect(await apply(CLEAN, { locale: 'pl_PL' })).toEqual(promised);
    expect(await server.auditTrail(admin.email)).toContain('IMPORT_SCORES');
    expect((await admin.call(getEvaluationData)).products).toHaveLength(4);

    const english = await exported();
    expect(english.headers.get('Content-Disposition')).toContain('evaluation_table.csv');
    expect(english.bytes.slice(0, 3)).toEqual(Uint8Array.of(0xef, 0xbb, 0xbf));
    expect(english.text.split('\r\n').slice(0, 2)).toEqual([
      'Product Name,"Acne, mild",Rötung,Suchość skóry',
      'Crème riche,-4,2,8',
    ]);
    expect((await exported({ locale: 'de_DE' })).text).toContain('Crème riche;-4;2;8');

    const { changes } = await apply('Produkt;RÖTUNG;acne, mild\n crème RICHE ;;0');
    expect(changes).toEqual([
      { type: 'score', product: 'Crème riche', indicator: 'Acne, mild', from: -4, to: 0 },
    ]);
    expect((await exported()).text).toContain('Crème riche,0,2,8');
  });

  test('an export imports without a change, whatever the names', async () => {
    await start();
    await apply(
      'Product,=Acne,Twin 1,Twin 2\n=1+1,-4,1,2\n-Aloe,1,,\n@Balm,2,,\nTwin 3,3,,\nTwin 4,4,,',
      { kind: 'CARE' },
    );
    await server.services.write(null, (tx) =>
      tx
        .updateTable('translations')
        .set({ value: 'Kind' })
        .where('value', 'like', 'Twin _')
        .execute(),
    );
    expect((await exported()).text).toMatch(/^'=1\+1,.*-4/m);

    const before = await readVersions(server.db);
    for (const query of [{}, { locale: 'pl_PL' }, { locale: 'es_ES', format: 'xlsx' }]) {
      const { bytes } = await exported(query);
      expect(await apply(bytes, query)).toMatchObject({ changes: [], notes: [] });
    }
    expect(await readVersions(server.db)).toEqual(before);
    expect(await faults('Product,=Acne\nKind,1')).toEqual(['A2 IMPORT_AMBIGUOUS_NAME']);
  });

  test('a starter entry that is imported over is in use again, and keeps its mark', async () => {
    await start();
    const { products, indicators } = await admin.call(getCrossTable);
    const [changed, repeated] = products;
    await server.services.write(null, (tx) =>
      tx.updateTable('products').set({ enabled: 0 }).execute(),
    );
    const score = changed?.scores[0] === 9 ? 8 : 9;
    await apply(
      `Product;${indicators[0]?.name}\n${changed?.name};${score}\n${repeated?.name};${repeated?.scores[0]}`,
    );
    const all = server.db.selectFrom('products').select(['id', 'origin']);
    expect(await all.where('enabled', '=', 1).execute()).toEqual([
      { id: changed?.id, origin: 'STARTER' },
    ]);
  });

  test('two imports at once create each entry once', async () => {
    await start(EMPTY);
    const file = toCsv(largeScoreTable(120, 30));
    const reports = await Promise.all([apply(file), apply(file)]);
    expect(reports.map(({ changedScores }) => changedScores)).toEqual(
      expect.arrayContaining([0, 3600]),
    );
    expect((await admin.call(getCrossTable)).products).toHaveLength(120);
  });
});
