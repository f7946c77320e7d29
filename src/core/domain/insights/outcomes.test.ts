import { expect, test } from 'vitest';
import { criticalValue } from './least-squares';
import { estimateEffects, judgeScores } from './outcomes';
import type { FollowUp } from './usage';

const [ACTIVES, CONDITIONS, SALONS] = [12, 4, 30];
/** Steps of severity that a point of a true score is worth. */
const WORTH = 0.08;
/** `INSIGHT_RUNS=200` prints the figures of docs/performance.md. */
const RUNS = Number(process.env.INSIGHT_RUNS ?? 34);

/**
 * Worse skin gets better by itself and is given better-scored actives, salons differ in both their
 * ratings and their favourites, and actives 1 and 2 mostly go together.
 */
function run(seed: number, followUpCount: number, isPlanted: boolean) {
  let state = seed * 7919 + 1;
  const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const pick = (count: number) => Math.floor(random() * count);
  const noise = () => (random() + random() + random() - 1.5) * 2;
  const ids = Array.from({ length: ACTIVES }, (_, index) => index + 1);
  const scores = Array.from({ length: CONDITIONS }, () => [
    0,
    ...ids.map(() => [0, 0, 0, 2, 4, 6, 8, -2][pick(8)] ?? 0),
  ]);
  const truth = structuredClone(scores);
  if (isPlanted) {
    [scores[0][1], truth[0][1]] = [8, 0];
    [scores[1][5], truth[1][5]] = [0, 8];
  }
  const salons = Array.from({ length: SALONS }, () => ({
    level: 0.3 * noise(),
    favourite: 1 + pick(ACTIVES),
  }));
  const followUps = Array.from({ length: followUpCount }, (_, client): FollowUp => {
    const [salonId, indicatorId, before] = [pick(SALONS), pick(CONDITIONS), 1 + pick(4)];
    const { level, favourite } = salons[salonId];
    const chanceOf = (id: number) =>
      0.08 + 0.01 * before * Math.max(0, scores[indicatorId][id]) + (id === favourite ? 0.3 : 0);
    const chosen = ids.filter((id) => random() < chanceOf(id));
    const activeIds = [...new Set(chosen.includes(1) && random() < 0.7 ? [...chosen, 2] : chosen)];
    const benefit = activeIds.reduce((all, id) => all + WORTH * truth[indicatorId][id], 0);
    const rating = Math.round(0.8 * before + 0.5 + level - benefit + 0.7 * noise());
    const after = Math.min(4, Math.max(0, rating));
    return { salonId, client, indicatorId, before, after, activeIds, baseIds: [100 + pick(3)] };
  });
  const outcomes = judgeScores(
    estimateEffects(followUps),
    (of) => scores[of.indicatorId][of.productId] ?? 0,
  );
  const flagged = outcomes
    .filter(({ flag }) => flag)
    .map((each) => `${each.indicatorId} ${each.productId} ${each.flag}`);
  const planted = isPlanted ? ['0 1 WORSE', '1 5 BETTER'] : [];
  const found = flagged.filter((name) => planted.includes(name)).length;
  const inert = outcomes.filter((each) => !truth[each.indicatorId][each.productId]);
  return {
    found,
    wronglyFlagged: flagged.length - found,
    sound: outcomes.filter(({ isBase }) => !isBase).length - planted.length,
    runsWithAFlag: Number(flagged.length > 0),
    inert: inert.length,
    inertCovered: inert.filter(({ low, high }) => low <= 0 && high >= 0).length,
  };
}

function tally(followUps: number, isPlanted: boolean, runs: number) {
  const all = Array.from({ length: runs }, (_, seed) => run(seed + 1, followUps, isPlanted));
  const total = all.reduce((sum, each) => {
    for (const name of Object.keys(each) as (keyof typeof each)[]) sum[name] += each[name];
    return sum;
  });
  if (process.env.INSIGHT_RUNS)
    process.stdout.write(`${JSON.stringify({ followUps, isPlanted, runs, ...total })}\n`);
  return total;
}

test.each([500, 2000, 8000])(
  'with sound scores and %i follow-ups, at most 3 runs in 100 flag any',
  (count) => {
    const runs = process.env.INSIGHT_RUNS || count < 8000 ? RUNS : 5;
    const { runsWithAFlag, inert, inertCovered } = tally(count, false, runs);
    expect(runsWithAFlag / runs).toBeLessThanOrEqual(0.03);
    expect(inertCovered / inert).toBeGreaterThan(0.93);
  },
  120_000,
);

test.each([
  [500, 0],
  [2000, 0.4],
  [8000, 0.9],
])(
  'with %i follow-ups, planted wrong scores are flagged, and sound ones hardly',
  (count, share) => {
    const runs = process.env.INSIGHT_RUNS ? RUNS : 8;
    const { found, wronglyFlagged, sound } = tally(count, true, runs);
    expect(found / (2 * runs)).toBeGreaterThanOrEqual(share);
    expect(wronglyFlagged / sound).toBeLessThan(0.005);
  },
  120_000,
);

test.each([
  [0.025, 10, 2.228],
  [0.025, 1000, 1.962],
  [0.0005, 10, 4.587],
  [0.0005, 60, 3.46],
])('t for a chance of %f at %i degrees of freedom is near the tables’ %f', (chance, freedom, t) => {
  expect(Math.abs(criticalValue(chance, freedom) / t - 1)).toBeLessThan(0.02);
});
