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

test('a save that a restore took counts as accepted once its late answer is under way', () =>
  play(server, [
    ...RESTORE_RACES['the answer to a lost edit comes after a logout'],
    { type: 'move', user: 1 },
    { type: 'move', user: 0 },
    { type: 'addClient', tablet: 0, user: 0 },
  ]));

describe.for(['today', 'olderSchemas', '0.2.0'] as const)('the last tablet runs %s', (behind) => {
  test.for(Object.entries(OTHER_RACES))('the promises hold when %s', ([, steps]) =>
    play(server, steps, behind),
  );
});

test('a joiner’s prices give way to the host’s, and count as no loss', async () => {
  const terms = { type: 'declared', of: 'priceTerms', action: 'create', pick: 0, client: null };
  await play(server, [
    ...[0, 1].map((user) => ({ ...terms, tablet: 0, user, faults: [] })),
    { type: 'move', user: 1 },
  ]);
});

test.for([{ stops: [1] }, { stops: [1, 2] }, { stops: [1, 0] }])(
  'a jar that is carried to tablets $stops stays with the version that it was mixed from',
  ({ stops }) => {
    const at = (tablet: number) => ({ tablet, user: 0, pick: 0, faults: null });
    return play(server, [
      { type: 'edit', ...at(1) },
      { type: 'edit', ...at(0), faults: [] },
      { type: 'mix', ...at(0), isForClient: false },
      ...stops.map((to, index) => ({ type: 'carryOver', ...at(stops[index - 1] ?? 0), to })),
      { type: 'sync', ...at(stops.at(-1)), faults: [] },
    ]);
  },
);

test('a leaver can give a parked jar to a client of the new salon', () => {
  const at = { tablet: 0, user: 0, pick: 0, faults: null };
  return play(server, [
    { type: 'move', user: 0 },
    { type: 'edit', ...at },
    { type: 'mix', ...at, isForClient: false },
    { type: 'move', user: 0 },
    { type: 'sync', ...at, faults: [] },
    { type: 'addClient', ...at },
    { type: 'giveJar', ...at, client: 0 },
  ]);
});
