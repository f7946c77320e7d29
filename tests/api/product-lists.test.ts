import { afterEach, expect, test } from 'vitest';
import { importScoreTable, importWorkbook } from '@/core/contract/catalogue-files';
import { MEANINGS } from '@/core/contract/column-meanings';
import { getEvaluationData } from '@/core/contract/evaluations';
import { getListTemplate, readListLayout } from '@/core/contract/product-lists';
import { getProducts, saveProduct } from '@/core/contract/products';
import { parsePrice } from '@/core/domain/catalogue/price-text';
import { SHIPPED_LOCALES } from '@/core/domain/locale';
import { SHIPPED_CATALOGUES } from '@/core/i18n/shipped';
import type { CellValue } from '@/core/spreadsheet/grid';
import { readSpreadsheet } from '@/core/spreadsheet/read-spreadsheet';
import { writeXlsx } from '@server/catalogue/import/files/xlsx';
import { postedProduct } from '../support/catalogue-entries';
import { scoreFixture } from '../support/score-files';
import { startTestServer, type TestServer, type TestUser } from '../support/server';

let server: TestServer | undefined;
let admin: TestUser;
async function start(SAMPLE_CATALOGUE = 'false') {
  server = await startTestServer({ env: { SAMPLE_CATALOGUE } });
  admin = await server.signIn('ADMIN');
  return server;
}
afterEach(async () => {
  await server?.close();
  server = undefined;
});

const LIST = scoreFixture('product-list.csv');
const apply = (body: string | Uint8Array, query = {}) =>
  admin.call(importScoreTable, { body, query: { create: true, ...query } });
const refusalOf = async (body: string, query = {}) =>
  (await admin.send(importScoreTable, { body, query: { create: true, ...query } })).body
    .errorDataList;
const send = async (sheets: Record<string, CellValue[][]>, query = {}) => {
  const body = await writeXlsx(Object.entries(sheets).map(([name, rows]) => ({ name, rows })));
  return (await admin.send(importWorkbook, { body, query: { dryRun: true, ...query } })).body;
};
const keysOf = (faults: { translationKey: string }[]) => faults.map((each) => each.translationKey);

test('a brand’s own list imports, and its article numbers find the rows later', async () => {
  const north = await (await start()).addRegion('North');
  const report = await apply(LIST, { currency: 'EUR' });
  expect(report).toMatchObject({ createdProducts: 3, createdIndicators: 2, changedScores: 6 });
  expect(report.notes.map(({ param }) => param)).toEqual(['Range', 'Rating', 'Notes']);
  const products = await admin.call(getProducts);
  expect(
    products.map(({ articleNumber, productUsage, suggestedPrices, usage }) => [
      articleNumber,
      productUsage === 'BASE',
      suggestedPrices[0]?.amount,
      usage.composition.length,
    ]),
  ).toEqual([
    ['A-100', true, 2450, 4],
    ['A-210', false, 1800, 3],
    ['A-220', false, 2100, 3],
  ]);

  expect(await apply('Name;SKU;Price North (PLN)\nRich base;a-100;99')).toMatchObject({
    createdProducts: 0,
  });
  expect(await apply('SKU,Redness\nA-210,1')).toMatchObject({
    createdProducts: 0,
    changedScores: 1,
  });
  const consultant = await server?.signIn('APP_USER', { regionId: north.id });
  expect(
    (await consultant?.call(getEvaluationData))?.products.map((each) => each.suggestedPrice),
  ).toEqual([
    { amount: 9900, currency: 'PLN' },
    { amount: 1800, currency: 'EUR' },
    { amount: 2100, currency: 'EUR' },
  ]);

  const twin = { ...postedProduct('Twin'), articleNumber: 'A-220' };
  expect((await admin.send(saveProduct, { body: twin })).status).toBe(409);
  expect(await refusalOf('Name,Kind,SKU\nOne,CARE,B-1\nTwo,CARE,b-1')).toMatchObject([
    { translationKey: 'ERROR_ARTICLE_NUMBER_TAKEN', row: 3 },
  ]);
});

test('`columns` corrects the guess, and is offered for the next file', async () => {
  await start();
  const body = 'Line;Label;Form;Shelf;Calm\nCore;Oat balm;care;3;5';
  const columns = JSON.stringify({ Label: 'name', form: 'kind', Shelf: 'ignore' });
  expect((await apply(body, { columns })).changes).toEqual([
    { type: 'created', table: 'indicator', name: 'Calm' },
    { type: 'created', table: 'product', name: 'Oat balm', kind: 'CARE' },
    { type: 'score', product: 'Oat balm', indicator: 'Calm', from: 0, to: 5 },
  ]);
  const layout = await admin.call(readListLayout, { body });
  expect(layout.dialect).toEqual({ encoding: 'utf-8', separator: 'semicolon' });
  expect(layout.columns.map((each) => each.remembered ?? each.guess).join()).toBe(
    'ignore,name,kind,ignore,score',
  );
  for (const bad of [
    '[',
    '{"Label":"colour"}',
    '{"Lable":"name"}',
    '{"Line":"name","Label":"name","Form":"kind"}',
  ]) {
    expect(await refusalOf(body, { columns: bad })).toHaveLength(1);
  }
});

test('merged cells count for each row, a shared fault is one, and the template imports', async () => {
  await start();
  const { changes } = await apply(scoreFixture('merged-cells.xlsx'));
  expect(changes).toContainEqual(
    expect.objectContaining({ name: 'Acid booster forte', kind: 'ACTIVE' }),
  );
  expect(changes).toContainEqual(
    expect.objectContaining({ product: 'Acid booster forte', to: -6 }),
  );

  expect(await refusalOf('Name,Redness\nA,high\nB,low\nC,low')).toMatchObject([
    { translationKey: 'IMPORT_NO_KIND', rows: 3 },
    { translationKey: 'IMPORT_BAD_SCORE', field: 'B2', rows: 3 },
  ]);

  const { bytes } = await admin.send(getListTemplate, { query: { locale: 'de_DE' } });
  const [list, guide] = (await readSpreadsheet(bytes, { locale: 'de_DE' })).sheets;
  expect(guide?.rows[1]?.cells[1]).toContain('Eine Zeile je Produkt');
  const filled = `${list?.rows[0]?.cells.join(';')}\nGel;CARE;G-1;9,90 €;Aqua;2`;
  expect(await apply(filled)).toMatchObject({ createdProducts: 1, changedScores: 1, notes: [] });
});

test.each([
  ['24,5', 2450, 'EUR'],
  ['£1,024.50', 102_450, 'GBP'],
  ['1.024,50 zł', 102_450, 'PLN'],
  ['1 024,- chf', 102_400, 'CHF'],
  ['500 JPY', 500, 'JPY'],
  ['1.024', undefined, undefined],
  ['1,000', undefined, undefined],
  ['-3', undefined, undefined],
  ['3 kr', undefined, undefined],
  ['$3', undefined, undefined],
])('the price %s', (text, amount, currency) => {
  expect(parsePrice(text, 'EUR')).toEqual(amount && { amount, currency });
});

test('an import whose preview no longer holds is refused', async () => {
  await start();
  await apply('Name,Kind,Acne,Itch\nAloe,CARE,1,1');
  const body = 'Name,Acne,Itch\nAloe,2,1';
  const { fingerprint } = await apply(body, { dryRun: true });
  await apply('Name,Itch\nAloe,9');
  expect(keysOf(await refusalOf(body, { expect: fingerprint }))).toEqual(['IMPORT_STALE']);
  expect(await apply(body, { dryRun: true })).toMatchObject({ changedScores: 2 });
});

test('a starter product passes on nothing unseen', async () => {
  await start('true');
  const body = 'Name,Kind,Glow\nSqualane,ACTIVE,3';
  const { inherited, notes } = await apply(body, { dryRun: true });
  expect(keysOf(notes)).toEqual(['IMPORT_NOTE_STARTER']);
  expect(inherited[0]?.values).toEqual(
    expect.arrayContaining([
      { column: 'Assessed', value: 'yes' },
      { column: 'Maximum share %', value: '20' },
    ]),
  );
  expect(inherited[0]?.values.filter(({ column }) => column.startsWith('Scores:'))).toHaveLength(
    16,
  );

  await apply(body, { starters: 'replace' });
  const namesakes = (await admin.call(getProducts)).filter(({ names }) =>
    names.some(({ value }) => value === 'Squalane'),
  );
  expect(namesakes).toMatchObject([
    { enabled: false },
    { enabled: true, starter: false, safety: { assessed: false, maxSharePercent: null } },
  ]);
  expect(Object.values(namesakes[1]?.productToIndicatorEvaluation ?? {})).toEqual([3]);
});

test('a workbook asks about ids, warns of losses, and keeps the editors’ rules', async () => {
  await start('true');
  const own = {
    Products: [
      ['Id', 'Name', 'Kind', 'Maximum share %'],
      [1, 'Our serum', 'ACTIVE', 5],
    ],
  };
  expect(keysOf((await send(own)).errorDataList)).toEqual(['IMPORT_ID_DISAGREES']);
  expect((await send(own, { trust: 'name' })).changes).toMatchObject([
    { type: 'created', name: 'Our serum', values: [{ column: 'Maximum share %', value: '5' }] },
  ]);
  const renamed = await send(own, { trust: 'id' });
  expect(keysOf(renamed.notes)).toEqual(['IMPORT_NOTE_KIND_CHANGE']);
  expect(renamed.changes).toContainEqual(expect.objectContaining({ column: 'Jar sizes', to: '' }));

  const { errorDataList } = await send({
    Products: [
      ['Name', 'Kind'],
      ['Our base', 'BASE'],
    ],
    'Jar sizes': [
      ['Product Name', 'Base ml', 'Maximum ml', 'Starting ml', 'Step ml'],
      ['Our base', 50, 44, 1, 1],
    ],
    Cautions: [
      ['Name en_GB', 'Name de_DE'],
      ['Expecting', 'Schwangerschaft'],
    ],
  });
  expect(keysOf(errorDataList)).toEqual(['ERROR_BASE_OVER_JAR', 'ERROR_TERM_NAME_TAKEN']);

  const { notes } = await send({
    Indicators: [
      ['Name', 'Enabled'],
      ['Wrinkles', 'no'],
    ],
    Scores: [
      ['Product Name', 'Wrinkles'],
      ['Squalane', -9],
    ],
  });
  expect(notes).toMatchObject([{ translationKey: 'IMPORT_NOTE_DISABLED', param: 'Wrinkles' }]);
});

test('a rehearsal counts the proposals that change, and names who loses a cream', async () => {
  await start();
  await apply('Name,Kind,Acne,Itch\nCream,BASE,0,0\nZinc,ACTIVE,5,0\nOat,ACTIVE,0,5');
  await server?.services.write(null, (tx) => tx.deleteFrom('regions').execute());
  const rehearse = async (body: string) =>
    (await apply(body, { dryRun: true, rehearse: true })).rehearsal;
  expect(await rehearse('Name,SKU\nOat,1')).toMatchObject({
    consultations: 1000,
    changed: 0,
    withoutCream: 0,
  });

  const loss = await rehearse('Name,Itch\nOat,0');
  expect(loss?.examples).toEqual([
    { region: '', conditions: ['Itch'], cautions: [], hadCream: true },
  ]);
  expect(loss?.lostCream).toBeGreaterThan(100);
  expect(loss?.changed).toBeGreaterThan(loss?.lostCream ?? 0);
  expect(await rehearse('Name,Itch\nOat,0')).toEqual(loss);
});

const guessesFor = async (body: string) =>
  (await admin.call(readListLayout, { body })).columns.map(({ guess }) => guess);

test('a column is recognised by its name on screen, in every shipped language', async () => {
  await start();
  const meanings = MEANINGS.filter((meaning) => meaning !== 'score');
  const cells = meanings.map((meaning) => (meaning === 'kind' ? 'BASE' : '1'));
  for (const locale of SHIPPED_LOCALES) {
    const catalogues = SHIPPED_CATALOGUES.filter((each) => each.locale === locale);
    const headings = meanings.flatMap((meaning) =>
      catalogues.flatMap(({ texts }) => texts[`MEANING_${meaning}`] ?? []),
    );
    expect(await guessesFor(`${headings.join(';')}\n${cells.join(';')}`)).toEqual(meanings);
  }
});

test.each(['Shelf life', 'Haltbarkeit', 'Trwałość', 'Vida útil'])(
  '%s is not taken for the days after mixing',
  async (heading) => {
    await start();
    const guesses = await guessesFor(`Name;${heading};Days of use after mixing\nRose;9;30`);
    expect(guesses).toEqual(['name', 'ignore', 'daysAfterMixing']);
  },
);

test('safety data under a usual word is no score, and is passed over where it does not fit', async () => {
  await start();
  for (const headings of [
    'Name;Haltbarkeit nach dem Mischen;Höchstanteil;Bewertet',
    'Nazwa;Trwałość po zmieszaniu;Maksymalny udział (%);Oceniony',
    'Nombre;Vida útil tras la mezcla;Proporción máxima;Evaluado',
  ]) {
    expect((await guessesFor(`${headings}\nRose;7;5;x`)).join()).toBe(
      'name,daysAfterMixing,maxShare,assessed',
    );
    expect((await guessesFor(`${headings}\nRose;2027-05-01;?;Anna`)).join()).toBe(
      'name,ignore,ignore,ignore',
    );
  }
});
