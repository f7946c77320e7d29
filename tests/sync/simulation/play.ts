import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import { deleteFormula, getFormula, IDEMPOTENCY_HEADER, saveFormula } from '@/contract/formulas';
import { endLogins } from '../../../server/auth/logins';
import { consultantAt } from './consultant';
import { checkNothingIsLost, checkPromises, marksHeld } from './promises';
import type { SimServer } from './sim-server';
import type { Step } from './steps';
import { createWorld, type World } from './world';

const DAY_MS = 86_400_000;
const TOKEN_LIFE_MS = 900_000;
const MAX_HEALING_ROUNDS = 5;

/**
 * A save is beyond help only when a restore takes it from the server and no tablet holds it, or
 * when the last tablet that does is logged out before it hears of the restore.
 */
async function excusingRestore(world: World, destroy: () => Promise<void>) {
  await checkNothingIsLost(world);
  await destroy();
  if (!world.ledger.wasRestored) return;
  const held = await marksHeld(world);
  for (const mark of world.ledger.owed) if (!held.has(mark)) world.ledger.owed.delete(mark);
}

/** A user names a formula of the other salon, with all that its owner would send. */
async function trespass(world: World, { user, pick }: { user: number; pick: number }) {
  const formulas = await world.formulasOnServer(user);
  const target = formulas.at(pick % formulas.length);
  if (!target) return;
  const { id, uuid, stamp } = target;
  const stranger = await world.server.running.logInAs(world.users[1 - user].email);
  const keyed = () => ({ [IDEMPOTENCY_HEADER]: randomUUID() });
  const replies = [
    await stranger.send(getFormula, { query: { id } }),
    await stranger.send(saveFormula, { headers: keyed(), body: { uuid, stamp } }),
    await stranger.send(deleteFormula, { headers: keyed(), query: { uuid, stamp } }),
  ];
  const statuses = replies.map(({ status }) => status);
  expect(statuses, "Promise 4: another salon's formula was reached").not.toContain(200);
}

async function sync(world: World, step: Omit<Extract<Step, { type: 'sync' }>, 'type'>) {
  const [tablet, user] = [world.tablets[step.tablet], world.users[step.user]];
  await tablet.ensureLogin(user, { renew: true });
  await tablet.sync(user, step.faults);
}

async function take(world: World, step: Step): Promise<unknown> {
  const { server, ledger, tablets, users } = world;
  switch (step.type) {
    case 'sync':
      return sync(world, step);
    case 'create':
      await (await consultantAt(world, step)).create();
      return step.faults && sync(world, { ...step, faults: step.faults });
    case 'edit':
      await (await consultantAt(world, step)).edit(step.pick);
      return step.faults && sync(world, { ...step, faults: step.faults });
    case 'open':
      return (await consultantAt(world, step)).leaveOpen(step.pick);
    case 'saveOpen':
      return (await consultantAt(world, step)).saveOpen(step);
    case 'delete':
      return (await consultantAt(world, step)).delete(step.pick);
    case 'release':
      return world.network.release(step.pick);
    case 'logOut':
      return excusingRestore(world, () => tablets[step.tablet].logOut(users[step.user]));
    case 'restartTablet':
      return tablets[step.tablet].restart();
    case 'setClock':
      return tablets[step.tablet].setClock(step.days * DAY_MS);
    case 'expireTokens':
      return server.advanceClock(TOKEN_LIFE_MS);
    case 'endLogins':
      return server.running.services.write(null, (tx) => endLogins(tx, users[step.user].id));
    case 'trespass':
      return trespass(world, step);
    case 'restartServer':
      return server.restart();
    case 'backUp':
      ledger.hasBackup = true;
      return server.backUp();
    case 'restore':
      if (!ledger.hasBackup) return undefined;
      return excusingRestore(world, () => {
        ledger.wasRestored = true;
        return server.restore();
      });
  }
}

/** Each user syncs on every tablet that she has used, until all have heard the last change. */
async function heal({ network, tablets, server }: World) {
  while (network.heldCount > 0) await network.release(0);
  const seats = tablets.flatMap((tablet) => [...tablet.users].map((user) => ({ tablet, user })));
  const countChanges = async () =>
    (
      await server.running.db
        .selectFrom('salonChanges')
        .select((eb) => eb.fn.countAll().as('count'))
        .execute()
    )[0].count;

  let changes = await countChanges();
  let upToDate = 0;
  for (let turn = 0; upToDate < seats.length; turn++) {
    expect(turn, 'Promise 5: syncing never settles').toBeLessThan(
      seats.length * MAX_HEALING_ROUNDS,
    );
    const { tablet, user } = seats[turn % seats.length];
    do {
      await tablet.ensureLogin(user, { renew: true });
      await tablet.sync(user);
    } while ((await tablet.storeOf(user).state.get('login'))?.ended);
    const before = changes;
    changes = await countChanges();
    upToDate = changes === before ? upToDate + 1 : 1;
  }
}

/** Plays a history, heals the network, and rejects if a promise is broken. */
export async function play(server: SimServer, steps: Step[]) {
  const world = await createWorld(server);
  // One formula on every tablet, so that conflicts can start at the first step.
  await take(world, { type: 'create', tablet: 0, user: 0, faults: null });
  for (const tablet of world.tablets.keys()) await sync(world, { tablet, user: 0, faults: [] });

  for (const step of steps) await take(world, step);

  await heal(world);
  await checkPromises(world);
}
