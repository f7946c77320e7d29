import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import {
  deleteFormula,
  getFormula,
  IDEMPOTENCY_HEADER,
  saveFormula,
} from '@/core/contract/formulas';
import { endLogins } from '@server/identity/logins/logins';
import { readSalonOf } from '@server/identity/salons/membership';
import { consultantAt } from './consultant';
import { checkNothingIsLost, checkPromises, marksHeld, survey } from './promises';
import { move } from './salon-moves';
import type { SimServer } from './sim-server';
import type { Step } from './steps';
import { createWorld, type World } from './world';

const DAY_MS = 86_400_000;
const TOKEN_LIFE_MS = 900_000;
const MAX_HEALING_ROUNDS = 5;

/**
 * A save is beyond help only when a restore takes it from the server and no tablet holds it, or
 * when the last tablet that does drops it before it hears of the restore: at a logout, or because
 * its user is in another salon by then.
 */
async function excusingRestore(world: World, destroy: () => Promise<void>) {
  const { ledger } = world;
  if (!ledger.wasRestored) return destroy();
  checkNothingIsLost(ledger, await survey(world));
  await destroy();
  const held = marksHeld(await survey(world), { inMirrors: !ledger.wasShared });
  for (const mark of ledger.owed) if (!held.has(mark)) ledger.owed.delete(mark);
}

/** A user names a formula of the other salon, with all that its owner would send. */
async function trespass({ server, users }: World, { user, pick }: { user: number; pick: number }) {
  const { db } = server.running;
  const [salon, strangers] = await Promise.all(
    [user, 1 - user].map((each) => readSalonOf(db, users[each].id)),
  );
  const formulas = await db
    .selectFrom('formulas')
    .selectAll()
    .where('salonId', '=', salon.id)
    .where('content', 'is not', null)
    .orderBy('id')
    .execute();
  const target = formulas.at(pick % formulas.length);
  if (!target || salon.id === strangers.id) return;
  const { id, uuid, stamp } = target;
  const stranger = await server.running.logInAs(users[1 - user].email);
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

async function work(world: World, step: Extract<Step, { tablet: number; user: number }>) {
  const consultant = await consultantAt(world, step);
  if (step.type === 'create') await consultant.create(step.client);
  if (step.type === 'edit') await consultant.edit(step.pick);
  if (step.type === 'open') await consultant.leaveOpen(step.pick);
  if (step.type === 'saveOpen') await consultant.saveOpen(step);
  if (step.type === 'delete') await consultant.delete(step.pick);
  if (step.type === 'reassign') await consultant.reassign(step.pick, step.client);
  if (step.type === 'addClient') await consultant.addClient();
  if (step.type === 'editClient') await consultant.editClient(step.pick, step.change);
  if (step.type === 'erase') await consultant.erase(step.pick);
  if (step.type === 'mix') await consultant.mix(step.pick);
  if ('faults' in step && step.faults) await sync(world, { ...step, faults: step.faults });
}

async function take(world: World, step: Step): Promise<unknown> {
  const { server, ledger, tablets, users } = world;
  switch (step.type) {
    case 'sync':
      return sync(world, step);
    case 'move':
      return excusingRestore(world, () => move(world, step.user));
    case 'shortenPages':
      return world.network.setPageSize(step.size);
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
      ledger.wasRestored = true;
      return excusingRestore(world, () => server.restore());
    default:
      return work(world, step);
  }
}

/** Each user syncs on every tablet that she has used, until all have heard the last change. */
async function heal({ network, tablets, server }: World) {
  while (network.heldCount > 0) await network.release(0);
  network.setPageSize(undefined);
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
  // A client and her formula on every tablet, so that conflicts can start at the first step.
  await take(world, { type: 'addClient', tablet: 0, user: 0 });
  await take(world, { type: 'create', tablet: 0, user: 0, client: 0, faults: null });
  for (const tablet of world.tablets.keys()) await sync(world, { tablet, user: 0, faults: [] });

  for (const step of steps) await take(world, step);

  await heal(world);
  await checkPromises(world);
}
