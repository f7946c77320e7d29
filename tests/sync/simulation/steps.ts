import fc from 'fast-check';
import type { ClientChange } from './client-work';
import { DECLARED_TYPES, type DeclaredStep } from './declared-work';
import { OTHER_RACES, RESTORE_RACES } from './races';
import type { Release } from './releases';
import { FAULTS, type Fault, type Jam } from './sim-network';

export const TABLETS = 3;
/** The one that may start a release behind. */
export const LAST_TABLET = TABLETS - 1;
export const USERS = 2;

const tablet = fc.nat(TABLETS - 1);
// Mostly one user, since conflicts need one user on several tablets.
const user = fc.constantFrom(0, 0, 0, 0, 1);
/** Picks among whatever there is at that moment. */
const pick = fc.nat(3);
const client = fc.option(pick, { freq: 2 });
const change = fc.constantFrom<ClientChange>('addCaution', 'addCaution', 'removeCaution', 'notes');
const fault = fc.oneof(fc.constant<Fault>('none'), fc.constantFrom<Fault>(...FAULTS));
const faults = fc.array(fault, { maxLength: 4 });

/** Null leaves the work unsent. */
const thenSync = fc.option(faults, { freq: 3 });
const action = fc.constantFrom<DeclaredStep['action']>(
  'create',
  'edit',
  'edit',
  'edit',
  'retract',
  'give',
  'delete',
);

const step = <const Type extends string, Fields>(
  type: Type,
  weight: number,
  fields: { [Key in keyof Fields]: fc.Arbitrary<Fields[Key]> },
) => ({
  weight,
  arbitrary: fc.record(fields, { noNullPrototype: true }).map((values) => ({ type, ...values })),
});

const anyStep = fc.oneof(
  step('sync', 24, { tablet, user, faults }),
  step('create', 6, { tablet, user, client, faults: thenSync }),
  step('edit', 22, { tablet, user, pick, faults: thenSync }),
  step('open', 6, { tablet, user, pick }),
  step('saveOpen', 8, { tablet, user, asNew: fc.constantFrom(false, false, false, true) }),
  step('delete', 6, { tablet, user, pick }),
  step('reassign', 2, { tablet, user, pick, client }),
  step('addClient', 2, { tablet, user }),
  step('editClient', 10, { tablet, user, pick, change, faults: thenSync }),
  step('mergeCards', 5, { tablet, user, pick, other: pick, faults: thenSync }),
  step('erase', 2, { tablet, user, pick, faults: thenSync }),
  step('mix', 6, { tablet, user, pick, isForClient: fc.boolean(), faults: thenSync }),
  step('giveJar', 4, { tablet, user, pick, client: pick, faults: thenSync }),
  step('keepBothSides', 1, { tablet, user, faults: thenSync }),
  step('declared', 26, {
    tablet,
    user,
    of: fc.constantFrom(...DECLARED_TYPES),
    action,
    pick,
    client,
    faults: thenSync,
  }),
  step('jam', 4, {
    tablet,
    user,
    pick,
    reply: fc.constantFrom<Jam>(500, 413),
    faults: fc.constant<Fault[]>([]),
  }),
  step('unjam', 1, {}),
  step('discardStuck', 2, { tablet, user, faults: thenSync }),
  step('carryOver', 6, { tablet, user, to: tablet, faults: thenSync }),
  step('update', 3, {}),
  step('move', 5, { user: fc.nat(USERS - 1) }),
  step('shortenPages', 2, { size: fc.constantFrom(2, 4) }),
  step('release', 10, { pick }),
  step('logOut', 3, { tablet, user }),
  step('restartTablet', 3, { tablet }),
  step('setClock', 2, { tablet, days: fc.constantFrom(-1, 0, 1) }),
  step('expireTokens', 2, {}),
  step('endLogins', 1, { user }),
  step('trespass', 2, { user }),
  step('restartServer', 1, {}),
  step('backUp', 2, {}),
  step('restore', 3, {}),
);

export type Step = typeof anyStep extends fc.Arbitrary<infer Value> ? Value : never;

const anySteps = (maxLength: number) => fc.array(anyStep, { maxLength, size: 'max' });

/** By chance alone, few histories would restore while saves are still under way. */
const aroundRestore = fc
  .tuple(anySteps(3), anySteps(12), anySteps(10))
  .map(([before, lost, after]): Step[] => [
    ...before,
    { type: 'backUp' },
    ...lost,
    { type: 'restore' },
    ...after,
  ]);

const races = [...Object.values(RESTORE_RACES), ...Object.values(OTHER_RACES)];

/** A race, with a random step after some of its own. */
const aroundRace = fc
  .tuple(
    fc.constantFrom(...races),
    fc.array(fc.option(anyStep, { freq: 2 }), { maxLength: 8 }),
    anySteps(8),
  )
  .map(([race, between, after]): Step[] => [
    ...race.flatMap((each, index) => (between[index] ? [each, between[index]] : [each])),
    ...after,
  ]);

export const history = fc.record({
  behind: fc.constantFrom<Release>('today', 'today', 'olderSchemas', '0.2.0'),
  steps: fc.oneof(
    { weight: 3, arbitrary: anySteps(30) },
    { weight: 1, arbitrary: aroundRestore },
    { weight: 2, arbitrary: aroundRace },
  ),
});
