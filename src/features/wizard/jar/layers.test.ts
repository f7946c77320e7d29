import { expect, test } from 'vitest';
import { layerHeights } from './layers';

const sum = (values: number[]) => values.reduce((all, one) => all + one, 0);

test.each([[[44]], [[44, 0.1, 0.1]], [[0.5]], [[88, 6, 0]], [Array<number>(200).fill(0.1)]])(
  'the level of the whole stays true, case %#',
  (volumes) => expect(sum(layerHeights(volumes, 50))).toBeCloseTo(sum(volumes) / 50),
);

test('a drop is thick enough to see, and nothing stays nothing', () => {
  const [, drop, nothing] = layerHeights([44, 0.1, 0], 50);
  expect(drop).toBeGreaterThan(0.04);
  expect(nothing).toBe(0);
  expect(layerHeights([0, 0], 50)).toEqual([0, 0]);
});
