import { readFileSync } from 'node:fs';

export const scoreFixture = (name: string) =>
  readFileSync(new URL(`../fixtures/score-tables/${name}`, import.meta.url));

const KINDS = ['BASE', 'ACTIVE', 'ACTIVE', 'CARE', 'CLEANING'];

/** A table in which no score is 0. Another `shift` changes every one of them. */
export function largeScoreTable(products: number, indicators: number, shift = 0) {
  const columns = Array.from({ length: indicators }, (_, index) => index + 1);
  const score = (row: number, column: number) => ((row * 7 + column * 13 + shift) % 20) - 10 || 10;
  return [
    ['Product Name', 'Kind', ...columns.map((column) => `Indicator ${column}`)],
    ...Array.from({ length: products }, (_, row) => [
      `Product ${row + 1}`,
      KINDS[row % KINDS.length] ?? '',
      ...columns.map((column) => score(row, column)),
    ]),
  ];
}

export const toCsv = (rows: (string | number)[][]) => rows.map((row) => row.join(',')).join('\n');
