import type { Fault } from './sim-network';
import type { Step } from './steps';

// Short histories that chance alone would seldom make. Each is played as it stands, and the
// simulation plays them among random steps.

const at = (tablet: number) => ({ tablet, user: 0, pick: 0 });
const offline = (tablet: number) => ({ ...at(tablet), faults: null });
const edit = (tablet: number, ...faults: Fault[]): Step => ({
  type: 'edit',
  ...at(tablet),
  faults,
});
const editOffline = (tablet: number): Step => ({ type: 'edit', ...offline(tablet) });
const sync = (tablet: number): Step => ({ type: 'sync', tablet, user: 0, faults: [] });
const mix = (tablet: number): Step => ({ type: 'mix', ...offline(tablet), isForClient: false });
const giveJar = (tablet: number): Step => ({ type: 'giveJar', ...offline(tablet), client: 0 });
const carryOver = (tablet: number, to: number): Step => ({
  type: 'carryOver',
  ...offline(tablet),
  to,
});
const jam = (tablet: number): Step => ({ type: 'jam', ...at(tablet), reply: 500, faults: [] });
const backUp: Step = { type: 'backUp' };
const restore: Step = { type: 'restore' };
const arriveLate: Step = { type: 'release', pick: 0 };
const moveColleague: Step = { type: 'move', user: 1 };
const create: Step = { type: 'create', tablet: 0, user: 0, client: null, faults: [] };
const editPlan = (tablet: number, faults: Fault[] | null): Step => ({
  type: 'declared',
  ...at(tablet),
  of: 'testPlan',
  action: 'edit',
  client: 0,
  faults,
});

const copiedWhileLate = [backUp, edit(0, 'lateRequest'), edit(1), sync(0), restore];
const seenButUnanswered = [edit(0, 'dropReply'), sync(1), restore];

/** A restore makes the server forget its keys and take back its stamps, while saves are under way. */
export const RESTORE_RACES: Record<string, Step[]> = {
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
  "the answer to a lost edit comes after a colleague's later edit was pulled": [
    backUp,
    edit(0, 'holdReply'),
    restore,
    edit(1),
    { type: 'sync', tablet: 0, user: 0, faults: ['portal401'] },
  ],
  'two tablets send one edit from a file, each on the version that it was answered': [
    backUp,
    editOffline(0),
    editOffline(0),
    carryOver(0, 1),
    { type: 'sync', tablet: 0, user: 0, faults: ['none', 'dropRequest', 'dropRequest'] },
    restore,
    sync(1),
  ],
};

export const OTHER_RACES: Record<string, Step[]> = {
  'an unanswered edit is edited again on another tablet': [edit(0, 'dropReply'), sync(1), edit(1)],
  'a jar is mixed from an edit that becomes a copy': [editOffline(0), mix(0), edit(1)],
  'an earlier jar gets a client behind an edit that becomes a copy': [
    mix(0),
    sync(0),
    editOffline(0),
    giveJar(0),
    edit(1),
  ],
  'a jar is imported after its formula has become a copy there': [
    editOffline(0),
    carryOver(0, 2),
    edit(1),
    { type: 'sync', tablet: 2, user: 0, faults: ['none', 'dropRequest', 'dropRequest'] },
    mix(0),
    carryOver(0, 2),
    sync(2),
  ],
  'a stuck edit is discarded while other work goes on': [
    editOffline(0),
    { type: 'addClient', tablet: 0, user: 0 },
    jam(0),
    { type: 'editClient', ...at(1), change: 'addCaution', faults: [] },
    sync(0),
    sync(0),
    { type: 'discardStuck', ...offline(0) },
  ],
  'an edit is discarded after another tablet has imported it': [
    editOffline(0),
    editOffline(0),
    jam(0),
    carryOver(0, 1),
    sync(0),
    sync(0),
    { type: 'discardStuck', ...offline(0) },
    editOffline(1),
  ],
  "the salon erases a client whom a leaver's entry names": [
    moveColleague,
    { type: 'sync', tablet: 1, user: 1, faults: [] },
    { type: 'editClient', ...offline(1), user: 1, change: 'notes' },
    moveColleague,
    { type: 'sync', tablet: 1, user: 1, faults: [] },
    { type: 'erase', ...at(0), faults: [] },
  ],
  'the last tablet edits a copy that it has not sent yet': [
    editPlan(0, []),
    sync(2),
    editPlan(0, []),
    editPlan(2, ['none', 'dropRequest', 'dropRequest']),
    { ...editPlan(2, null), pick: 1 },
    editPlan(2, null),
  ],
  'the last tablet imports what a newer one wrote': [editPlan(0, null), carryOver(0, 2), sync(2)],
};
