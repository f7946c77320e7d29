import { expect } from 'vitest';
import { listFormulas } from '@/store/formulas';
import { marksOf, ownerOf } from './ledger';
import type { SimTablet, SimUser } from './sim-tablet';
import type { World } from './world';

const describeFormula = (formula: { id: number | null; uuid: string; washComment: string }) =>
  `${formula.id} ${formula.uuid} ${formula.washComment}`;

const storesOf = (user: SimUser, tablets: SimTablet[]) =>
  tablets.filter(({ users }) => users.has(user)).map((tablet) => tablet.storeOf(user));

/** The marks of every save that is on the server or on a tablet, as its user would see it. */
export async function marksHeld({ users, tablets, formulasOnServer }: World) {
  const held = new Set<string>();
  for (const [index, user] of users.entries()) {
    const places = [formulasOnServer(index), ...storesOf(user, tablets).map(listFormulas)];
    const marks = (await Promise.all(places)).flat().flatMap(marksOf);
    const foreign = marks.filter((mark) => ownerOf(mark) !== index);
    expect(foreign, 'Promise 4: records shown outside their salon').toEqual([]);
    for (const mark of marks) held.add(mark);
  }
  return held;
}

export async function checkNothingIsLost(world: World) {
  const held = await marksHeld(world);
  const lost = [...world.ledger.owed].filter((mark) => !held.has(mark));
  expect(lost, 'Promises 1 and 3: saves that are nowhere').toEqual([]);
}

async function checkTabletsAgree({ users, tablets, formulasOnServer }: World) {
  for (const [index, user] of users.entries()) {
    const onServer = (await formulasOnServer(index)).map(describeFormula).sort();
    for (const store of storesOf(user, tablets)) {
      expect(await store.outbox.toArray(), 'Promise 5: entries that still wait').toEqual([]);
      const onTablet = (await listFormulas(store)).map(describeFormula).sort();
      expect(onTablet, 'Promise 5: a tablet differs from the server').toEqual(onServer);
    }
  }
}

async function checkNothingIsDoubled({ users, ledger, server, formulasOnServer }: World) {
  const formulas = (await Promise.all(users.map((_, index) => formulasOnServer(index)))).flat();
  const versions = formulas.map((formula) => marksOf(formula).at(-1) ?? '');
  const doubled = versions.filter((version, index) => versions.indexOf(version) !== index);
  expect(doubled, 'Promise 2: saves that made two formulas').toEqual([]);
  // A restore brings back what was replaced or deleted since its backup.
  if (ledger.wasRestored) return;

  const replaced = new Set(formulas.flatMap((formula) => marksOf(formula).slice(0, -1)));
  const needless = versions.filter((version) => replaced.has(version));
  expect(needless, 'Promise 2: copies made without a conflict').toEqual([]);
  const undead = versions.filter((version) => ledger.deletedVersions.has(version));
  expect(undead, 'Promise 2: deleted formulas that came back').toEqual([]);

  const trails = await Promise.all(users.map(({ email }) => server.running.auditTrail(email)));
  const writes = trails.flat().filter((type) => type === 'SAVE_SKIN_CARE_PROGRAM_SUCCESS');
  expect(writes.length, 'Promise 2: more writes than saves').toBeLessThanOrEqual(ledger.saves);
}

/** The five promises of docs/sync.md, once the network has healed. */
export async function checkPromises(world: World) {
  expect(world.sentUnderWrongLogin, "Promise 4: sent under another's login").toEqual([]);
  await checkNothingIsLost(world);
  await checkNothingIsDoubled(world);
  await checkTabletsAgree(world);
}
