import { expect, test } from 'vitest';
import { judgeLots, type LotTally } from './lot-clusters';

const flagsIn = (lotCount: number, ...rows: [string, number, number, number][]) =>
  judgeLots(
    rows.map(([lotKey, salonId, reportedJars, jars]) => {
      return { productId: 1, lotKey, salonId, reportedJars, jars };
    }),
    lotCount,
  ).flatMap(({ lotKey, isFlagged }) => (isFlagged ? lotKey : []));

test('reports are measured against jars, and against the number of lots', () => {
  expect(flagsIn(2, ['A', 1, 6, 600], ['B', 1, 0, 100])).toEqual([]);
  // Three of 20 jars against none of 180 has a chance of 0.00087.
  expect(flagsIn(11, ['A', 1, 3, 20], ['B', 1, 0, 180])).toEqual(['A']);
  expect(flagsIn(12, ['A', 1, 3, 20], ['B', 1, 0, 180])).toEqual([]);
});

test('a salon that reports eagerly flags no lot, unless the rate is beyond any sound one', () => {
  expect(flagsIn(2, ['A', 1, 20, 400], ['B', 2, 0, 4000])).toEqual([]);
  expect(flagsIn(1, ['A', 1, 8, 20])).toEqual(['A']);
  expect(flagsIn(1, ['A', 1, 30_000, 100_000])).toEqual(['A']);
});

const [SALONS, JARS_PER_SALON, BASES, ACTIVES, LOTS] = [40, 150, 3, 12, 4];

/** A year of a brand. A jar holds a base and two actives, and each salon goes through two lots of each. */
function playYear(seed: number, addedRate: number) {
  let state = seed * 7919;
  const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const pick = (count: number) => Math.floor(random() * count);
  const harshness = Array.from({ length: BASES + ACTIVES }, () => 0.02 * random());
  const bad = { productId: pick(harshness.length), lotKey: String(pick(LOTS)) };
  const byProduct = harshness.map((): LotTally[] => []);

  for (let salonId = 0; salonId < SALONS; salonId++) {
    const eagerness = random();
    const bottles = byProduct.map((tallies, productId) => {
      const first = pick(LOTS);
      const two = [first, (first + 1) % LOTS].map((lot) => {
        return { productId, lotKey: String(lot), salonId, jars: 0, reportedJars: 0 };
      });
      tallies.push(...two);
      return two;
    });
    for (let jar = 0; jar < JARS_PER_SALON; jar++) {
      const one = pick(ACTIVES);
      const ids = [pick(BASES), BASES + one, BASES + ((one + 1 + pick(ACTIVES - 1)) % ACTIVES)];
      const held = ids.map((id) => bottles[id][pick(2)]);
      const isBad = held.some(
        (lot) => lot.productId === bad.productId && lot.lotKey === bad.lotKey,
      );
      const rate = ids.reduce((sum, id) => sum + harshness[id], isBad ? addedRate : 0);
      const isReported = random() < rate * eagerness;
      for (const lot of held) {
        lot.jars++;
        if (isReported) lot.reportedJars++;
      }
    }
  }
  const flagged = byProduct
    .flatMap((tallies) => judgeLots(tallies, harshness.length * LOTS))
    .filter(({ isFlagged }) => isFlagged);
  const hits = flagged.filter(
    (lot) => lot.productId === bad.productId && lot.lotKey === bad.lotKey,
  );
  return { bad: hits.length, sound: flagged.length - hits.length };
}

const years = (count: number, addedRate: number) =>
  Array.from({ length: count }, (_, index) => playYear(index + 1, addedRate));

test('with nothing planted, at most 2% of runs flag a lot', () => {
  const alarms = years(200, 0).filter(({ bad, sound }) => bad + sound > 0).length;
  expect(alarms / 200).toBeLessThanOrEqual(0.02);
  expect(alarms, 'the figure in the docs').toBe(0);
});

test('a planted bad lot is flagged as often as the docs say', () => {
  const flagged = [0.05, 0.1, 0.2].map((addedRate) => {
    const runs = years(100, addedRate);
    const total = (kind: 'bad' | 'sound') => runs.reduce((sum, run) => sum + run[kind], 0);
    return `${addedRate}: ${total('bad')} bad, ${total('sound')} sound`;
  });
  expect(flagged).toMatchInlineSnapshot(`
    [
      "0.05: 3 bad, 0 sound",
      "0.1: 30 bad, 0 sound",
      "0.2: 83 bad, 0 sound",
    ]
  `);
});
