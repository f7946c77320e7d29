import { execFile } from 'node:child_process';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import {
  exportScoreTable,
  exportWorkbook,
  importScoreTable,
  importWorkbook,
} from '@/core/contract/catalogue-files';
import { exportTexts, importTexts } from '@/core/contract/translation-files';
import { serverForTests } from '../support/server';

const server = serverForTests();

test('every export, once saved in LibreOffice, imports without a change', async () => {
  const admin = await server.signIn('ADMIN');
  await admin.call(importScoreTable, {
    query: { create: true },
    body: 'Name;Kind;SKU;Price;INCI;=Glow\n=1+1;CARE;0041;24,50 €;Aqua, Urea 5%;3\n007;CARE;1E5;;;-2\n"Żel; ""pure""";CARE;3-4;;;1',
  });
  const folder = await mkdtemp(join(tmpdir(), 'mixtura-calc-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const query = { locale: 'pl_PL' };
  const files = {
    'catalogue.xlsx': await admin.send(exportWorkbook, { query }),
    'scores.xlsx': await admin.send(exportScoreTable, { query: { ...query, format: 'xlsx' } }),
    'scores.csv': await admin.send(exportScoreTable, { query }),
  };
  for (const [name, { bytes }] of Object.entries(files)) await writeFile(join(folder, name), bytes);
  const texts = await admin.send(exportTexts, { query: { ...query, format: 'xlsx' } });
  await writeFile(join(folder, 'texts.xlsx'), texts.bytes);

  const profile = `-env:UserInstallation=${pathToFileURL(join(folder, 'profile')).href}`;
  const save = (...options: string[]) =>
    promisify(execFile)('soffice', [profile, '--headless', ...options], {
      cwd: folder,
    });
  await save(
    '--convert-to',
    'xlsx',
    '--outdir',
    'saved',
    'catalogue.xlsx',
    'scores.xlsx',
    'texts.xlsx',
  );
  // Semicolons, double quotes and UTF-8.
  const csv = 'Text - txt - csv (StarCalc):59,34,76';
  await save(`--infilter=${csv}`, '--convert-to', `csv:${csv}`, '--outdir', 'saved', 'scores.csv');

  const saved = await readFile(join(folder, 'saved', 'texts.xlsx'));
  expect(
    await admin.call(importTexts, { query: { ...query, dryRun: true }, body: saved }),
  ).toMatchObject({ changes: [], refused: [] });

  for (const name of Object.keys(files)) {
    const endpoint = name.startsWith('scores') ? importScoreTable : importWorkbook;
    const { body } = await admin.send(endpoint, {
      query,
      body: await readFile(join(folder, 'saved', name)),
    });
    expect(body, name).toMatchObject({ changes: [], notes: [] });
  }
});
