import { expect, onTestFinished, test } from 'vitest';
import { fieldName, fieldValue } from '@/admin/import/field-names';
import { exportWorkbook, importScoreTable, importWorkbook } from '@/core/contract/catalogue-files';
import { SHIPPED_CATALOGUES } from '@/core/i18n/shipped';
import { createTranslator } from '@/core/i18n/translator';
import { readSpreadsheet } from '@/core/spreadsheet/read-spreadsheet';
import { startTestServer } from '../support/server';

async function administratorOf(SAMPLE_CATALOGUE: string) {
  const server = await startTestServer({ env: { SAMPLE_CATALOGUE } });
  onTestFinished(() => server.close());
  if (SAMPLE_CATALOGUE === 'false') await server.addRegion('Europe');
  return server.signIn('ADMIN');
}

test('a preview has a translation for every field and code that the server reports', async () => {
  const polish = createTranslator(SHIPPED_CATALOGUES.filter(({ locale }) => locale === 'pl_PL'));
  const [filled, empty] = [await administratorOf('true'), await administratorOf('false')];
  const { bytes } = await filled.send(exportWorkbook, { query: { locale: 'en_GB' } });
  const query = { dryRun: true };
  const { changes } = await empty.call(importWorkbook, { body: bytes, query });
  const body = 'Name,Price\nSqualane,5 EUR';
  const { inherited } = await filled.call(importScoreTable, { body, query });
  const shown = [...changes, ...inherited].flatMap(
    (each) => ('values' in each && each.values) || [],
  );
  const { sheets } = await readSpreadsheet(bytes, { locale: 'en_GB' });
  const headings = sheets
    .filter(({ name = '' }) => ['Products', 'Indicators', 'Substances'].includes(name))
    .flatMap(({ rows }) => rows[0]?.cells.filter((cell) => cell !== 'Id') ?? []);
  const columns = [...new Set([...headings, ...shown.map(({ column }) => column)])];
  expect(columns).toEqual(expect.arrayContaining(['Price', 'Jar sizes', 'Scores: Dry skin']));

  const isUntranslated = (column: string) =>
    fieldName(column, polish) === column || /!!!|_/.test(fieldName(column, polish));
  expect(columns.filter(isUntranslated)).toEqual([]);
  const values = shown.map(({ column, value }) => fieldValue(column, value, polish));
  expect(values.filter((value) => /^(yes|no|[A-Z]+|!!!.*)$/.test(value))).toEqual([]);
});
