import { IS_TRIAL } from '../data/sizes';

export function median(values: number[]) {
  const sorted = values.toSorted((one, other) => one - other);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export async function timed(work: () => Promise<unknown>) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

interface Runs {
  warmUps: number;
  rounds: number;
}

/**
 * The cases take turns, and each round starts with the next one, so that neither a busy moment of
 * the machine nor a place in the order favours any.
 */
async function takeTurns<Result>(asked: Runs, cases: Record<string, () => Promise<Result>>) {
  const { warmUps, rounds } = IS_TRIAL ? { warmUps: 0, rounds: 1 } : asked;
  const runs = Object.entries(cases).map(([name, run]) => ({ name, run, results: [] as Result[] }));
  for (let round = 0; round < warmUps + rounds; round++) {
    for (let turn = 0; turn < runs.length; turn++) {
      const { run, results } = runs[(round + turn) % runs.length];
      const result = await run();
      if (round >= warmUps) results.push(result);
    }
  }
  return runs;
}

/** The median of each case. */
export async function interleave<Name extends string>(
  runs: Runs,
  cases: Record<Name, () => Promise<number>>,
) {
  const medians = (await takeTurns(runs, cases)).map(({ name, results }) => [
    name,
    median(results),
  ]);
  return Object.fromEntries(medians) as Record<Name, number>;
}

/** The same where a run gives several figures: the median of each. */
export async function interleaveAll<Name extends string, Result extends Record<string, number>>(
  runs: Runs,
  cases: Record<Name, () => Promise<Result>>,
) {
  const medians = (await takeTurns(runs, cases)).map(({ name, results }) => {
    const figures = Object.keys(results[0]).map((key) => [
      key,
      median(results.map((result) => result[key])),
    ]);
    return [name, Object.fromEntries(figures)];
  });
  return Object.fromEntries(medians) as Record<Name, Result>;
}
