import { afterAll, beforeAll, test } from 'vitest';
import { play } from './simulation/play';
import type { Fault } from './simulation/sim-network';
import { startSimServer, type SimServer } from './simulation/sim-server';
import type { Step } from './simulation/steps';

// A restore makes the server forget its keys and take back its stamps, while saves are under way.

const edit = (tablet: number, ...faults: Fault[]): Step => ({
  type: 'edit',
  tablet,
  user: 0,
  pick: 0,
  faults,
});
const sync = (tablet: number): Step => ({ type: 'sync', tablet, user: 0, faults: [] });
const backUp: Step = { type: 'backUp' };
const restore: Step = { type: 'restore' };
const arriveLate: Step = { type: 'release', pick: 0 };

const copiedWhileLate = [backUp, edit(0, 'lateRequest'), edit(1), sync(0), restore];
const seenButUnanswered = [edit(0, 'dropReply'), sync(1), restore];
const create: Step = { type: 'create', tablet: 0, user: 0, client: null, faults: [] };

const HISTORIES: Record<string, Step[]> = {
  'a late request arrives, and then its conflict copy is rescued': [...copiedWhileLate, arriveLate],
  'a conflict copy is rescued, and then its late request arrives': [
    ...copiedWhileLate,
    sync(0),
    arriveLate,
  ],
  'another tablet rescues an edit as a copy, and then its author resends it': [
    backUp,
    ...seenButUnanswered,
    sync(1),
    sync(0),
  ],
  'another tablet rescues an edit of a lost formula, and then its author resends it': [
    backUp,
    create,
    { type: 'edit', tablet: 0, user: 0, pick: 1, faults: ['dropReply'] },
    sync(1),
    restore,
    sync(1),
    sync(0),
  ],
  'a draft from before a lost edit is saved, and the server takes it': [
    backUp,
    { type: 'open', tablet: 0, user: 0, pick: 0 },
    edit(1),
    sync(0),
    { type: 'logOut', tablet: 1, user: 0 },
    restore,
    { type: 'saveOpen', tablet: 0, user: 0, asNew: false },
  ],
  'the answer to a lost edit comes after a logout': [
    backUp,
    edit(0, 'holdReply'),
    { type: 'logOut', tablet: 0, user: 0 },
    restore,
  ],
};

let server: SimServer;
beforeAll(async () => void (server = await startSimServer()));
afterAll(() => server.close());

test.for(Object.entries(HISTORIES))('the five promises hold when %s', ([, steps]) =>
  play(server, steps),
);
