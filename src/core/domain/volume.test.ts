import { expect, test } from 'vitest';
import { parseVolume, stepVolume, sumVolumes } from './volume';

test.each([
  ['1,5', 1.5],
  ['1.5', 1.5],
  [' 44 ', 44],
  [',5', 0.5],
  ['2.', 2],
  ['1.50', 1.5],
  ['1000', 1000],
  ['', 0],
  ['-3', 0],
])('reads "%s" as %d ml', (typed, volume) => {
  expect(parseVolume(typed)).toBe(volume);
});

test.each(['abc', '1.25', '1,000', '1.2.3', '1e2', '1000.1', '-', '2 ml'])(
  'refuses "%s"',
  (typed) => {
    expect(parseVolume(typed)).toBeUndefined();
  },
);

test('sums and steps are exact in tenths', () => {
  expect(sumVolumes([{ volume: 0.1 }, { volume: 0.2 }])).toBe(0.3);
  expect(stepVolume(0.7, 0.1)).toBe(0.8);
});

test('a step stops at the limits of a line', () => {
  expect(stepVolume(0.3, -0.5)).toBe(0);
  expect(stepVolume(999.8, 0.5)).toBe(1000);
});
