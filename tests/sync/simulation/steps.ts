import fc from 'fast-check';
import type { ClientChange } from './client-work';
import { FAULTS, type Fault } from './sim-network';

export const TABLETS = 3;
export const USERS = 2;

const tablet = fc.nat(TABLETS - 1);
// Mostly one user, since conflicts need her on several tablets.
const user = fc.constantFrom(0, 0, 0, 0, 1);
/** Picks among whatever there is at that moment. */
const pick = fc.nat(3);
const client = fc.option(pick, { freq: 2 });
const change = fc.constantFrom<ClientChange>('addCaution', 'addCaution', 'removeCaution', 'notes');
const fault = fc.oneof(fc.constant<Fault>('none'), fc.constantFrom<Fault>(...FAULTS));
const faults = fc.array(fault, { maxLength: 4 });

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
  step('create', 6, { tablet, user, client, faults: fc.option(faults) }),
  step('edit', 22, { tablet, user, pick, faults: fc.option(faults) }),
  step('open', 6, { tablet, user, pick }),
  step('saveOpen', 8, { tablet, user, asNew: fc.constantFrom(false, false, false, true) }),
  step('delete', 6, { tablet, user, pick }),
  step('reassign', 2, { tablet, user, pick, client }),
  step('addClient', 2, { tablet, user }),
  step('editClient', 10, { tablet, user, pick, change, faults: fc.option(faults) }),
  step('erase', 2, { tablet, user, pick, faults: fc.option(faults) }),
  step('mix', 3, { tablet, user, pick, faults: fc.option(faults) }),
  step('move', 5, { user: fc.nat(USERS - 1) }),
  step('shortenPages', 2, { size: fc.constantFrom(2, 4) }),
  step('release', 10, { pick }),
  step('logOut', 3, { tablet, user }),
  step('restartTablet', 3, { tablet }),
  step('setClock', 2, { tablet, days: fc.constantFrom(-1, 0, 1) }),
  step('expireTokens', 2, {}),
  step('endLogins', 1, { user }),
  step('trespass', 2, { user, pick }),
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

export const history = fc.oneof(
  { weight: 3, arbitrary: anySteps(30) },
  { weight: 1, arbitrary: aroundRestore },
);
