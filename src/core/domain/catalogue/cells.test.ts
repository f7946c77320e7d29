import { expect, test } from 'vitest';
import { columnLetters, parseScore } from './cells';

test('names columns as a spreadsheet does', () => {
  expect([1, 26, 27, 702, 703].map(columnLetters)).toEqual(['A', 'Z', 'AA', 'ZZ', 'AAA']);
});

test.each([
  ['7', 7],
  [' +10 ', 10],
  ['−4', -4],
  ['– 4', -4],
  ['-4,0', -4],
  ['2.00', 2],
  ['-0', 0],
])('reads %j as the score %i', (typed, score) => expect(parseScore(typed)).toBe(score));

test.each(['', '-', '11', '-11', '2.5', '2,5', 'good', '0x1', '1 0', '5%', '1e400'])(
  '%j is no score',
  (typed) => expect(parseScore(typed)).toBeUndefined(),
);
