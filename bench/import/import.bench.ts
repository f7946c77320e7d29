import { expect, test } from 'vitest';
import { importScoreTable } from '@/contract/catalogue-files';
import { writeXlsx } from '../../server/import/files/xlsx';
import { largeScoreTable, toCsv } from '../../tests/support/score-files';
import { measure, withServer } from './measure';

const INDICATORS = 100;
const RUNS = 3;
const MAX_RATIO = 15;

const FORMATS = {
  CSV: async (rows: (string | number)[][]) => toCsv(rows),
  XLSX: (rows: (string | number)[][]) => writeXlsx([{ name: 'Scores', rows }]),
};

/** The median run, each on a fresh server that one small import has warmed up. */
async function timeImport(encode: (typeof FORMATS)['CSV' | 'XLSX'], products: number) {
  const warmUp = await encode(largeScoreTable(20, INDICATORS, 1));
  const body = await encode(largeScoreTable(products, INDICATORS));
  const runs = [];
  for (let run = 0; run < RUNS; run++) {
    const result = await withServer(async (admin) => {
      const query = { create: true };
      await admin.call(importScoreTable, { query, body: warmUp });
      return measure(admin, async () => {
        const report = await admin.call(importScoreTable, { query, body });
        expect(report.changedScores).toBe(products * INDICATORS);
      });
    });
    runs.push(result);
  }
  const { ms = 0, ...waits } = runs.toSorted((one, other) => one.ms - other.ms)[RUNS >> 1] ?? {};
  return { products, ms, ...waits };
}

test.each(['CSV', 'XLSX'] as const)('%s: ten times the products', async (format) => {
  const small = await timeImport(FORMATS[format], 200);
  const large = await timeImport(FORMATS[format], 2000);
  console.table([small, large]);
  console.log(`${format}: ${(large.ms / small.ms).toFixed(1)} times as long`);
  expect(large.ms / small.ms).toBeLessThanOrEqual(MAX_RATIO);
});
