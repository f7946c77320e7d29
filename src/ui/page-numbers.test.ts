import { expect, test } from 'vitest';
import { pageNumbers } from './page-numbers';

test.each([
  [0, 2, [0, 1]],
  [0, 8, [0, 1, 2, 3, 4, 5, 6, 7]],
  [0, 30, [0, 1, 2, 3, 4, 5, 6, null, 29]],
  [15, 30, [0, null, 12, 13, 14, 15, 16, 17, 18, null, 29]],
  [29, 30, [0, null, 23, 24, 25, 26, 27, 28, 29]],
])('page %i of %i', (page, totalPages, expected) => {
  expect(pageNumbers(page, totalPages)).toEqual(expected);
});
