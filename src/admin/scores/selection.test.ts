import { expect, test } from 'vitest';
import { placePasted } from './selection';

const last = { row: 2, column: 2 };
const selection = { anchor: { row: 2, column: 1 }, active: { row: 1, column: 1 } };

test('a block lands at the top left of the selection, and its empty cells change nothing', () => {
  expect(placePasted('1\t\r\n−2\t3,0\r\n', selection, last)).toEqual({
    scores: [
      { row: 1, column: 1, score: 1 },
      { row: 2, column: 1, score: -2 },
      { row: 2, column: 2, score: 3 },
    ],
  });
});

test('a single value fills the selection', () => {
  expect(placePasted('4\n', selection, last)).toEqual({
    scores: [1, 2].map((row) => ({ row, column: 1, score: 4 })),
  });
});

test('nothing is pasted from a block that holds text or does not fit', () => {
  expect(placePasted('1\tgood', selection, last)).toEqual({ badText: 'good' });
  expect(placePasted('1\t2\t3', selection, last)).toEqual({ overflows: true });
});
