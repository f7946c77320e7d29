import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { CountedJar } from './counted-jar';
import { summarise } from './usage';

const jarsOf = (count: number, more: Partial<CountedJar> = {}, first = 0): CountedJar[] =>
  Array.from({ length: count }, (_, n) => ({
    salonId: n % 3,
    client: first + n,
    month: '2026-03',
    baseIds: [1],
    activeIds: [],
    tenths: [440, 20, 20, 20],
    conditionIds: [],
    isAsProposed: null,
    courses: [],
    ...more,
  }));

const isSmall = (jars: CountedJar[]) =>
  jars.length > 0 &&
  (new Set(jars.map(({ salonId, client }) => `${salonId} ${client}`)).size < 10 ||
    new Set(jars.map(({ salonId }) => salonId)).size < 3);

test('a rare base takes the next smallest with it, since the total would give it away', () => {
  const jars = [
    ...jarsOf(40),
    ...jarsOf(20, { baseIds: [2] }, 100),
    ...jarsOf(4, { baseIds: [3] }, 200),
  ];
  expect(summarise(jars).usage.products).toEqual([{ productId: 1, jars: 40, ml: 1760 }]);
});

test('a withheld month changes no figure at all', () => {
  const jars = jarsOf(30, { conditionIds: [7] });
  const few = jarsOf(9, { month: '2026-04', conditionIds: [7] }, 100);
  expect(summarise([...jars, ...few])).toEqual(summarise(jars));
});

test('no shown cell, and nothing that the total leaves after shown cells, is a small group', () => {
  const group = fc.record({
    count: fc.integer({ min: 1, max: 25 }),
    month: fc.constantFrom('2026-03', '2026-04'),
    baseIds: fc.tuple(fc.integer({ min: 1, max: 3 })),
    activeIds: fc.subarray([11, 12, 13]),
    conditionIds: fc.subarray([1, 2, 3], { maxLength: 2 }),
    first: fc.integer({ min: 0, max: 40 }),
  });
  let shownInAll = 0;
  const holds = fc.property(fc.array(group, { minLength: 2, maxLength: 10 }), (groups) => {
    const all = groups.flatMap(({ count, first, ...more }) => jarsOf(count, more, first));
    const { months, products, conditions } = summarise(all).usage;
    const jars = all.filter((jar) => months.some(({ month }) => month === jar.month));
    const productIds = products.map(({ productId }) => productId);
    const tables = [
      ['baseIds', productIds.filter((id) => id < 10)],
      ['activeIds', productIds.filter((id) => id > 10)],
      ['conditionIds', conditions.map(({ indicatorId }) => indicatorId)],
    ] as const;
    const derived = tables.flatMap(([field, shown]) => [
      ...shown.map((id) => jars.filter((jar) => jar[field].includes(id))),
      ...shown.map((id) => jars.filter((jar) => !jar[field].includes(id))),
      jars.filter((jar) => shown.length > 0 && jar[field].some((id) => !shown.includes(id))),
    ]);
    const ofMonths = months.map(({ month }) => all.filter((jar) => jar.month === month));
    shownInAll += productIds.length;
    expect([...derived, ...ofMonths].filter(isSmall)).toEqual([]);
  });
  fc.assert(holds, { seed: 1, numRuns: 300 });
  expect(shownInAll).toBeGreaterThan(300);
});
