import { afterAll, beforeAll, describe, test } from 'vitest';
import { play } from './simulation/play';
import { OTHER_RACES, RESTORE_RACES } from './simulation/races';
import { startSimServer, type SimServer } from './simulation/sim-server';

let server: SimServer;
beforeAll(async () => void (server = await startSimServer()));
afterAll(() => server.close());

test.for(Object.entries(RESTORE_RACES))('the promises hold when %s', ([, steps]) =>
  play(server, steps),
);

describe.for(['today', 'olderSchemas', '0.2.0'] as const)('the last tablet runs %s', (behind) => {
  test.for(Object.entries(OTHER_RACES))('the promises hold when %s', ([, steps]) =>
    play(server, steps, behind),
  );
});
