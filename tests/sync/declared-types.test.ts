import { afterAll, beforeAll, test } from 'vitest';
import { DECLARED_TYPES, type DeclaredStep } from './simulation/declared-work';
import { play } from './simulation/play';
import type { Fault } from './simulation/sim-network';
import { startSimServer, type SimServer } from './simulation/sim-server';
import type { Step } from './simulation/steps';

// Random steps spread over so many types that a history seldom comes back to a record it has made.

let server: SimServer;
beforeAll(async () => {
  server = await startSimServer();
});
afterAll(() => server.close());

test.for(DECLARED_TYPES)('a %s that two tablets change and delete keeps the promises', (of) => {
  const on = (tablet: number, action: DeclaredStep['action'], faults: Fault[] | null): Step => {
    return { type: 'declared', of, action, tablet, user: 0, pick: 0, client: 0, faults };
  };
  return play(server, [
    on(0, 'create', ['dropReply']),
    { type: 'sync', tablet: 1, user: 0, faults: [] },
    on(0, 'edit', null),
    on(1, 'edit', []),
    on(0, 'retract', ['dropReply']),
    on(1, 'delete', null),
  ]);
});
