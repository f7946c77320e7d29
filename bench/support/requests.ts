import type { Engine } from '@server/platform/db/connection';
import { availableEngines, ENGINE_NAMES } from './databases';
import { interleave, timed } from './runs';

const RUNS = { warmUps: 1, rounds: 9 };

type Requests = Record<string, () => Promise<unknown>>;

/** Prints the median milliseconds of each request, with a column for each database. */
export async function printRequestTimes(
  title: string,
  prepare: (engine: Engine) => Promise<Requests>,
) {
  const table: Record<string, Record<string, number>> = {};
  for (const engine of availableEngines()) {
    const requests = Object.entries(await prepare(engine));
    const cases = requests.map(([name, request]) => [name, () => timed(request)] as const);
    for (const [name, ms] of Object.entries(await interleave(RUNS, Object.fromEntries(cases)))) {
      table[name] = { ...table[name], [ENGINE_NAMES[engine]]: Math.round(ms) };
    }
  }
  console.log(`${title}, in milliseconds`);
  console.table(table);
}
