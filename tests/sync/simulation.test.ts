import fc from 'fast-check';
import { test } from 'vitest';
import { play } from './simulation/play';
import { startSimServer } from './simulation/sim-server';
import { history } from './simulation/steps';

const HISTORIES_PER_SEED = 50;
const SEEDS = import.meta.env.MODE === 'thorough' ? 200 : 4;
const FIRST_SEED = Number(process.env.SIMULATION_SEED ?? 1);
/** Shrinking a failure plays many more histories. */
const DEADLINE_MS = 900_000;

test.for(Array.from({ length: SEEDS }, (_, index) => FIRST_SEED + index))(
  `${HISTORIES_PER_SEED} histories from seed %i keep the five promises`,
  { timeout: DEADLINE_MS },
  async (seed, { onTestFinished }) => {
    const server = await startSimServer();
    onTestFinished(() => server.close());
    await fc.assert(
      fc.asyncProperty(history, (steps) => play(server, steps)),
      { seed, numRuns: HISTORIES_PER_SEED, includeErrorInReport: true },
    );
  },
);
