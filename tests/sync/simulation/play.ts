import { expect } from 'vitest';
import { endLogins } from '@server/identity/logins/logins';
import { mergeCards } from './card-merges';
import * as clients from './client-work';
import { workOnDeclared } from './declared-work';
import { deskAt, type Desk } from './desk';
import * as formulas from './formula-work';
import { versionOf } from './marks';
import { checkBehindAgrees, checkNothingIsLost, checkPromises } from './promises';
import type { Release } from './releases';
import { move } from './salon-moves';
import type { Fault } from './sim-network';
import type { SimServer } from './sim-server';
import { LAST_TABLET, type Step } from './steps';
import { marksHeld, survey } from './survey';
import { trespass } from './trespass';
import { carryOver, checkSyncWentOn, discardStuck, jam } from './unsent-work';
import { createWorld, type Seat, type World } from './world';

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

/**
 * A tablet that still shows a version which one restore took does not store the answer to its next
 * edit, and leaves that to the feed. So a second restore, while the answer is under way, loses it.
 */
async function excuseAnswersUnderWay(world: World) {
  const found = await survey(world);
  for (const { holdings, seats } of found) {
    const taken = holdings.map(({ content }) => versionOf(content));
    const answered = seats.flatMap(({ waiting }) => waiting).filter((mark) => taken.includes(mark));
    for (const mark of answered) world.ledger.owed.delete(mark);
  }
}

async function sync(world: World, seat: Seat, faults: Fault[] = []) {
  const [tablet, user] = [world.tablets[seat.tablet], world.users[seat.user]];
  await tablet.ensureLogin(user, { renew: true });
  await tablet.sync(user, faults);
  // On 0.2.0, one failing entry is known to stop everything.
  const metOnlyJams = world.network.jams.size > 0 && faults.every((fault) => fault === 'none');
  if (metOnlyJams && tablet.release !== '0.2.0') {
    await checkSyncWentOn(world, await deskAt(world, seat));
  }
}

const WORK = {
  create: formulas.create,
  edit: formulas.edit,
  open: formulas.leaveOpen,
  saveOpen: formulas.saveOpen,
  delete: formulas.remove,
  reassign: formulas.reassign,
  keepBothSides: formulas.keepBothSides,
  addClient: clients.addClient,
  editClient: clients.editClient,
  mergeCards,
  erase: clients.erase,
  mix: clients.mix,
  giveJar: clients.giveJar,
  declared: workOnDeclared,
  discardStuck,
} satisfies Partial<Record<Step['type'], (desk: Desk, step: never) => Promise<unknown>>>;

async function work(world: World, step: Extract<Step, Seat>) {
  const desk = await deskAt(world, step);
  if (step.type === 'jam') await jam(world, desk, step);
  else if (step.type === 'carryOver') await carryOver(world, desk, step);
  else await WORK[step.type](desk, step);
  if ('faults' in step && step.faults) await sync(world, step, step.faults);
}

async function take(world: World, step: Step): Promise<unknown> {
  const { server, ledger, network, tablets, users } = world;
  switch (step.type) {
    case 'sync':
      return sync(world, step, step.faults);
    case 'move':
      return excusingRestore(world, () => move(world, step.user));
    case 'shortenPages':
      return network.setPageSize(step.size);
    case 'release':
      return network.release(step.pick);
    case 'unjam':
      return network.jams.clear();
    case 'logOut':
      return excusingRestore(world, () => tablets[step.tablet].logOut(users[step.user]));
    case 'restartTablet':
      return tablets[step.tablet].restart();
    case 'update':
      return tablets[LAST_TABLET].update();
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
      if (ledger.wasRestored && network.heldCount > 0) await excuseAnswersUnderWay(world);
      ledger.wasRestored = true;
      // A jar that the server has kept, or gets back first, cannot follow its rescued formula.
      ledger.namings.clear();
      ledger.beforeRestore = new Set(ledger.written.keys());
      return excusingRestore(world, () => server.restore());
    default:
      return work(world, step);
  }
}

/** Each user syncs on every tablet that they have used, until all have heard the last change. */
async function heal({ network, tablets, server }: World) {
  network.jams.clear();
  while (network.heldCount > 0) await network.release(0);
  network.setPageSize(undefined);
  const seats = tablets.flatMap((tablet) => [...tablet.users].map((user) => ({ tablet, user })));
  const counting = server.running.db
    .selectFrom('salonChanges')
    .select((eb) => eb.fn.countAll().as('count'));
  const countChanges = async () => (await counting.executeTakeFirstOrThrow()).count;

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
export async function play(server: SimServer, steps: Step[], behind: Release = 'today') {
  const world = await createWorld(server, behind);
  // A client and the client's formula on every tablet, so that conflicts can start at once.
  await take(world, { type: 'addClient', tablet: 0, user: 0 });
  await take(world, { type: 'create', tablet: 0, user: 0, client: 0, faults: null });
  for (const tablet of world.tablets.keys()) await sync(world, { tablet, user: 0 });

  for (const step of steps) await take(world, step);

  await heal(world);
  if (world.tablets[LAST_TABLET].release !== 'today') {
    await checkBehindAgrees(world);
    await take(world, { type: 'update' });
    await heal(world);
  }
  await checkPromises(world);
}
