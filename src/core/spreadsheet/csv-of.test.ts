import { expect, test } from 'vitest';
import { createFormats } from '@/core/i18n/formats';
import { csvOf } from './csv-of';

test.each([
  ['en_GB', `\uFEFF"'=SUM(1)\nx","Oil, cold; ""pure""",1.5\r\n`, '1.5'],
  ['de_DE', `\uFEFF"'=SUM(1)\nx";"Oil, cold; ""pure""";1,5\r\n`, '1,5'],
])('in %s a name stays one cell of text, and a number a number', (locale, file, number) => {
  expect(csvOf([['=SUM(1)\nx', 'Oil, cold; "pure"', number]], createFormats(locale))).toBe(file);
});

test('a negative number stays one, and a sum that begins like one does not run', () => {
  expect(csvOf([['-0.5', '-2+3']], createFormats('en_GB'))).toBe(`\uFEFF-0.5,"'-2+3"\r\n`);
});

test('a formula stays text behind an apostrophe, and behind the other separator', () => {
  expect(csvOf([["'=1", 'a;=1']], createFormats('en_GB'))).toBe(`\uFEFF"''=1","a;=1"\r\n`);
});
