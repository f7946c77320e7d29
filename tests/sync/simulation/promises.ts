import { expect } from 'vitest';
import { withdraw, listUnsent } from '@/device/db/outbox';
import { heldOnServer, heldOnTablet, marksIn, marksWaiting, type Holdings } from './holdings';
import { authorOf, cautionMarksOf, marksOf, type Ledger } from './ledger';
import type { SimTablet, SimUser } from './sim-tablet';
import type { World } from './world';

const storesOf = (user: SimUser, tablets: SimTablet[]) =>
  tablets.filter(({ users }) => users.has(user)).map((tablet) => tablet.storeOf(user));

/** For each user, what the server holds for her salon, and what each of her tablets holds. */
export function survey({ users, tablets, server }: World) {
  return Promise.all(
    users.map(async (user) => {
      const seats = storesOf(user, tablets).map(async (store) => ({
        store,
        holdings: await heldOnTablet(store),
        waiting: await marksWaiting(store),
      }));
      return {
        ...(await heldOnServer(server.running.db, user.id)),
        seats: await Promise.all(seats),
      };
    }),
  );
}
type Survey = Awaited<ReturnType<typeof survey>>;

export function marksHeld(found: Survey, { inMirrors = true } = {}) {
  return new Set(
    found.flatMap(({ holdings, seats }) => [
      ...marksIn(holdings),
      ...seats.flatMap((seat) => [...seat.waiting, ...(inMirrors ? marksIn(seat.holdings) : [])]),
    ]),
  );
}

export function checkNothingIsLost(ledger: Ledger, found: Survey) {
  const held = marksHeld(found);
  const lost = ledger.stillOwed().filter((mark) => !held.has(mark));
  expect(lost, 'Promises 1 and 3: saves and cautions that are nowhere').toEqual([]);
  if (ledger.wasShared) return;
  for (const [user, { holdings, seats }] of found.entries()) {
    const places = [holdings, ...seats.map((seat) => seat.holdings)];
    const marks = places.flatMap(({ formulas }) => formulas.flatMap(marksOf));
    const foreign = marks.filter((mark) => authorOf(mark) !== user);
    expect(foreign, 'Promise 4: records shown outside their salon').toEqual([]);
  }
}

const salonsIn = (found: Survey) => new Map(found.map(({ salon, holdings }) => [salon, holdings]));
const versionsIn = ({ formulas }: Holdings) =>
  formulas.map((formula) => marksOf(formula).at(-1) ?? '');

function checkNothingStrayed({ madeFor, broughtInto }: Ledger, found: Survey) {
  const homeOf = (salon: string): string => {
    const next = broughtInto.get(salon);
    return next ? homeOf(next) : salon;
  };
  for (const [salon, holdings] of salonsIn(found)) {
    // A formula's earlier marks may have come along in a save that she made on purpose.
    const marks = [...versionsIn(holdings), ...holdings.batches.map(({ uuid }) => uuid)];
    const strays = marks.filter((mark) => homeOf(madeFor.get(mark) ?? salon) !== salon);
    expect(strays, 'Promise 4: saves that reached another salon than their own').toEqual([]);
  }
}

async function checkNothingIsDoubled({ users, ledger, server }: World, found: Survey) {
  const salons = [...salonsIn(found).values()];
  const versions = salons.flatMap(versionsIn);
  const doubled = versions.filter((version, index) => versions.indexOf(version) !== index);
  expect(doubled, 'Promise 2: saves that made two formulas').toEqual([]);
  // A restore brings back what was replaced or deleted since its backup.
  if (ledger.wasRestored) return;

  const trails = await Promise.all(users.map(({ email }) => server.running.auditTrail(email)));
  const writes = trails.flat().filter((type) => type === 'SAVE_SKIN_CARE_PROGRAM_SUCCESS');
  expect(writes.length, 'Promise 2: more writes than saves').toBeLessThanOrEqual(ledger.saves);
  // What a leaver replaced or deleted too late stays in the salon.
  if (ledger.wasLeft) return;

  const replaced = new Set(
    salons.flatMap(({ formulas }) => formulas.flatMap((formula) => marksOf(formula).slice(0, -1))),
  );
  const needless = versions.filter((version) => replaced.has(version));
  expect(needless, 'Promise 2: copies made without a conflict').toEqual([]);
  const cautions = salons.flatMap(({ clients }) => clients.flatMap(cautionMarksOf));
  const undead = [...versions, ...cautions].filter((mark) => ledger.removed.has(mark));
  expect(undead, 'Promise 2: deleted formulas and cautions that came back').toEqual([]);
}

async function checkErasures({ erased }: Ledger, found: Survey) {
  if (erased.size === 0) return;
  const stores = found.flatMap(({ seats }) => seats.map(({ store }) => store));
  const tables = stores.flatMap((store) => store.tables.filter(({ name }) => name !== 'erasures'));
  const rows = await Promise.all(tables.map((table) => table.toArray()));
  const everything = JSON.stringify([rows, found.map(({ holdings }) => holdings)]);
  const traces = [...erased].filter((uuid) => everything.includes(uuid));
  expect(traces, 'Erased clients of whom something is left').toEqual([]);
}

async function checkTabletsAgree(found: Survey, { mayBeParked }: { mayBeParked: boolean }) {
  for (const { holdings: onServer, seats } of found) {
    for (const { store, holdings } of seats) {
      const entries = await listUnsent(store);
      const waiting = entries.filter(({ refusal }) => !(refusal && mayBeParked));
      expect(waiting, 'Promise 5: entries that still wait').toEqual([]);
      for (const entry of entries) await store.write(() => withdraw(store, entry));
      const onTablet = entries.length > 0 ? await heldOnTablet(store) : holdings;
      expect(onTablet, 'Promise 5: a tablet differs from the server').toEqual(onServer);
    }
  }
}

/** The five promises of docs/sync.md, once the network has healed. */
export async function checkPromises(world: World) {
  const { ledger } = world;
  const found = await survey(world);
  // Only a change of salon parks an entry here, be it a save or an erasure.
  const mayBeParked = ledger.wasLeft || (ledger.wasShared && ledger.wasRestored);
  expect(world.sentUnderWrongLogin, "Promise 4: sent under another's login").toEqual([]);
  checkNothingIsLost(ledger, found);
  if (!ledger.wasRestored) checkNothingStrayed(ledger, found);
  await checkNothingIsDoubled(world, found);
  if (!mayBeParked) await checkErasures(ledger, found);
  await checkTabletsAgree(found, { mayBeParked });
}
