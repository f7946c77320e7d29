import fc from 'fast-check';
import { test } from 'vitest';
import { play } from './simulation/play';
import { startSimServer } from './simulation/sim-server';
import { history } from './simulation/steps';

const { SIMULATION_SEED, SIMULATION_SEEDS, SIMULATION_SHRINK } = process.env;

const HISTORIES_PER_SEED = 50;
const SEEDS = Number(SIMULATION_SEEDS ?? (import.meta.env.MODE === 'thorough' ? 200 : 4));
const FIRST_SEED = Number(SIMULATION_SEED ?? 1);
/** Shrinking a failure plays many more histories. */
const DEADLINE_MS = 900_000;

test.for(Array.from({ length: SEEDS }, (_, index) => FIRST_SEED + index))(
  `${HISTORIES_PER_SEED} histories from seed %i keep the promises`,
  { timeout: DEADLINE_MS },
  async (seed, { onTestFinished }) => {
    const server = await startSimServer();
    onTestFinished(() => server.close());
    const { failed, numRuns, counterexample, errorInstance } = await fc.check(
      fc.asyncProperty(history, ({ steps, behind }) => play(server, steps, behind)),
      { seed, numRuns: HISTORIES_PER_SEED, endOnFailure: SIMULATION_SHRINK === 'false' },
    );
    if (!failed) return;
    const [{ steps, behind }] = counterexample;
    const heading = `Seed ${seed}, history ${numRuns}. The last tablet runs ${behind}.`;
    // At once, since a long run reports its errors only at its end.
    console.error([heading, ...steps.map((step) => JSON.stringify(step))].join('\n'));
    throw errorInstance;
  },
);
