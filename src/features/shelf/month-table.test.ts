import { expect, test } from 'vitest';
import { createFormats } from '@/core/i18n/formats';
import { csvOf } from './month-table';

test.each([
  ['en_GB', `\uFEFF"'=SUM(1)\nx","Oil, cold; ""pure""",1.5\r\n`, '1.5'],
  ['de_DE', `\uFEFF"'=SUM(1)\nx";"Oil, cold; ""pure""";1,5\r\n`, '1,5'],
])('in %s a name stays one cell of text, and a number a number', (locale, file, number) => {
  expect(csvOf([['=SUM(1)\nx', 'Oil, cold; "pure"', number]], createFormats(locale))).toBe(file);
});
