import { version as uuidVersion } from 'uuid';
import { expect } from 'vitest';
import type { Fault } from '@/core/contract/errors';
import { groupCards } from '@/core/domain/client/card-merge';
import { conflictType } from '@/core/records/conflict';
import { contentIn } from '@/core/records/define-record';
import { isVersioned } from '@/core/records/merging';
import { listEntries, withdraw } from '@/device/db/outbox';
import { checkMerges } from './card-merges';
import { heldOnTablet, type Held } from './holdings';
import type { Ledger } from './ledger';
import { authorOf, marksOf, savesIn, versionOf } from './marks';
import { marksHeld, survey, type Survey } from './survey';
import type { World } from './world';

const salonsIn = (found: Survey) => new Map(found.map(({ salon, holdings }) => [salon, holdings]));
const onServer = (found: Survey) => [...salonsIn(found).values()].flat();
const versioned = (holdings: Held[]) => holdings.filter(({ type }) => isVersioned(type));
/** What stands for a record in the ledger. */
const nameOf = ({ type, uuid, content }: Held) => (isVersioned(type) ? versionOf(content) : uuid);

/** A change of salon parks what was made for the other one, be it a save or an erasure. */
const mayHaveParked = ({ wasLeft, wasShared, wasRestored }: Ledger) =>
  wasLeft || (wasShared && wasRestored);

export function checkNothingIsLost(ledger: Ledger, found: Survey) {
  const held = marksHeld(found);
  const lost = ledger.stillOwed().filter((mark) => !held.has(mark));
  expect(lost, 'Promises 1 and 3: saves, fields and facts that are nowhere').toEqual([]);
  if (ledger.wasShared) return;
  for (const [user, { salon, holdings, seats }] of found.entries()) {
    const shown = [...holdings, ...seats.flatMap((seat) => seat.holdings)];
    const foreign = shown
      .flatMap(marksOf)
      .filter((mark) => (ledger.madeFor.get(mark) ?? salon) !== salon);
    const byOthers = versioned(shown)
      .flatMap(marksOf)
      .filter((mark) => authorOf(mark) !== user);
    expect([...foreign, ...byOthers], 'Promise 4: records shown outside their salon').toEqual([]);
  }
}

/** References are left out, since they follow a version into its copy. */
function checkVersionsAreWhole({ written, merges }: Ledger, found: Survey) {
  const cardsOf = groupCards(merges);
  for (const { type, content } of versioned(onServer(found))) {
    const followed = Object.keys(type.refs).filter((field) => isVersioned(type.refs[field]));
    const refs = Object.fromEntries(followed.map((field) => [field, content[field]]));
    const expected = contentIn(type, { ...written.get(versionOf(content)), ...refs });
    // An edit is shown its client's main card, and leaves the record on its own.
    if (cardsOf(expected.clientUuid).includes(content.clientUuid))
      expected.clientUuid = content.clientUuid;
    expect(content, 'Promise 1: a version differs from what was saved').toEqual(expected);
  }
}

function checkNothingStrayed({ madeFor, broughtInto }: Ledger, found: Survey) {
  const homeOf = (salon: string): string => {
    const next = broughtInto.get(salon);
    return next ? homeOf(next) : salon;
  };
  for (const [salon, holdings] of salonsIn(found)) {
    // A version's earlier marks may have come along in a save that its author made on purpose.
    const names = holdings.filter(({ type }) => type.merge !== 'mergeFacts').map(nameOf);
    const strays = names.filter((name) => homeOf(madeFor.get(name) ?? salon) !== salon);
    expect(strays, 'Promise 4: saves that reached another salon than their own').toEqual([]);
  }
}

async function checkNothingIsDoubled({ users, ledger, server }: World, found: Survey) {
  const records = onServer(found);
  const versions = versioned(records).map(nameOf);
  const doubled = versions.filter((version, index) => versions.indexOf(version) !== index);
  expect(doubled, 'Promise 2: saves that made two records').toEqual([]);
  // A restore brings back what was replaced or deleted since its backup.
  if (ledger.wasRestored) return;

  const trails = await Promise.all(users.map(({ email }) => server.running.auditTrail(email)));
  const writes = trails.flat().filter((type) => type === 'SAVE_SKIN_CARE_PROGRAM_SUCCESS').length;
  // A discard on one tablet makes another ask again for what both hold, and the log notes that.
  if (!ledger.wasImported || ledger.discarded.size === 0)
    expect(writes, 'Promise 2: more writes than saves').toBeLessThanOrEqual(ledger.formulaSaves);
  // What a leaver replaced or deleted too late stays in the salon.
  if (ledger.wasLeft) return;

  // A discarded entry may have arrived all the same, and then what followed it is a conflict.
  // Where another tablet has imported it, the edits that rest on it part ways there too.
  const isDiscarded = (held: Held) =>
    (ledger.wasImported ? marksOf(held) : [nameOf(held)]).some((mark) =>
      ledger.discarded.has(mark),
    );
  const kept = versioned(records)
    .filter((held) => !isDiscarded(held))
    .map(nameOf);
  const replaced = new Set(versioned(records).flatMap((held) => marksOf(held).slice(0, -1)));
  const needless = kept.filter((version) => replaced.has(version));
  expect(needless, 'Promise 2: copies made without a conflict').toEqual([]);
  const merging = records.filter(({ type }) => !isVersioned(type)).flatMap(marksOf);
  const undead = [...kept, ...merging].filter((mark) => ledger.removed.has(mark));
  expect(undead, 'Promise 2: deleted records and facts that came back').toEqual([]);
}

function checkReferencesFollowed({ namings, discarded, gone }: Ledger, found: Survey) {
  const records = onServer(found);
  // A version that was discarded, or erased with its client, leaves nothing to follow.
  const nowhere = new Set([...discarded, ...gone()]);
  const astray = [...namings].filter(({ by, field, version }) => {
    const uuid = records.find((held) => nameOf(held) === by)?.content[field];
    const named = records.find((held) => held.uuid === uuid);
    return named && !nowhere.has(version) && !savesIn(named.content).includes(version);
  });
  expect(astray, 'Promise 3: records that name another version than their author saw').toEqual([]);
}

/** A copy's uuid is derived, and any other is random. */
function checkCopiesAreMarked(found: Survey) {
  const records = onServer(found);
  const marked = records.flatMap((held) =>
    held.type === conflictType ? held.content.copyUuid : [],
  );
  const unmarked = versioned(records).filter(
    ({ uuid }) => uuidVersion(uuid) === 5 && !marked.includes(uuid),
  );
  expect(unmarked.map(nameOf), 'Promise 3: copies that are not marked').toEqual([]);
}

/** Once the server has erased a client, nothing may name them: no parked entry, and no leaver's. */
async function checkErasures({ ledger, server }: World, found: Survey) {
  if (ledger.givenUp.size === 0) return;
  const tombstones = await server.running.db
    .selectFrom('clients')
    .select('uuid')
    .where('uuid', 'in', [...ledger.givenUp])
    .where('content', 'is', null)
    .execute();
  const erased = tombstones.map(({ uuid }) => uuid);
  if (!mayHaveParked(ledger)) erased.push(...ledger.erased);

  const places = onServer(found).map(({ type, uuid, content }) => [type.type, uuid, content]);
  for (const { store } of found.flatMap(({ seats }) => seats)) {
    for (const table of store.tables.filter(({ name }) => name !== 'erasures')) {
      places.push(...(await table.toArray()).map((row) => [table.name, row]));
    }
  }
  const texts = places.map((place) => JSON.stringify(place));
  const traces = texts.filter((text) => erased.some((uuid) => text.includes(uuid)));
  expect(traces, 'What is left of erased clients').toEqual([]);
}

const comparable = (holdings: Held[]) =>
  Object.fromEntries(holdings.map(({ type, uuid, ...rest }) => [`${type.type} ${uuid}`, rest]));

async function checkTabletsAgree({ ledger, behind }: World, found: Survey) {
  // A file is parked too where only one of the two tablets has heard that its user joined a salon.
  const mayBeParked = mayHaveParked(ledger) || (ledger.wasShared && ledger.wasImported);
  // Release 0.2.0 parks an imported entry that another tablet has delivered on another base.
  const isTakenTwin = ({ translationKey }: Fault) =>
    translationKey === 'ERROR_KEY_REUSED' && behind === '0.2.0' && ledger.wasImported;
  for (const { user, holdings: expected, seats } of found) {
    for (const { tablet, store, holdings } of seats) {
      const entries = await listEntries(store);
      const waiting = entries.filter(
        ({ refusal, uuid }) =>
          !(refusal && (mayBeParked || isTakenTwin(refusal) || ledger.contested.has(uuid))),
      );
      expect(waiting, 'Promise 5: entries that still wait').toEqual([]);
      for (const entry of entries) await store.write(() => withdraw(store, entry));
      const shown = entries.length > 0 ? await heldOnTablet(tablet, user) : holdings;
      expect(comparable(shown), 'Promise 5: a tablet differs from the server').toEqual(
        comparable(expected),
      );
    }
  }
}

/** The promises of docs/sync.md, once the network has healed and every tablet has updated. */
export async function checkPromises(world: World) {
  const { ledger } = world;
  const found = await survey(world);
  expect(world.sentUnderWrongLogin, "Promise 4: sent under another's login").toEqual([]);
  checkNothingIsLost(ledger, found);
  checkVersionsAreWhole(ledger, found);
  if (!ledger.wasRestored) checkNothingStrayed(ledger, found);
  await checkNothingIsDoubled(world, found);
  checkReferencesFollowed(ledger, found);
  // A mark is nobody's unsent work, so it is not parked or kept for a restore. 0.2.0 makes none.
  const mayLackMarks = ledger.wasLeft || ledger.wasRestored || world.behind === '0.2.0';
  if (!mayLackMarks) checkCopiesAreMarked(found);
  await checkErasures(world, found);
  await checkTabletsAgree(world, found);
  await checkMerges(world, found);
}

/** Before it updates, a tablet that is behind shows all that it can understand. */
export async function checkBehindAgrees(world: World) {
  for (const { holdings: expected, seats } of await survey(world)) {
    for (const { tablet, store, holdings } of seats) {
      if (tablet.release === 'today') continue;
      // Release 0.2.0 takes a jar for unchanging, so it may miss that one got a client.
      const skipped = new Set(tablet.release === '0.2.0' ? world.ledger.given : []);
      for (const { uuid, refusal } of await listEntries(store)) if (refusal) skipped.add(uuid);
      const known = ({ type, uuid }: Held) =>
        !skipped.has(uuid) && tablet.app.types.some((each) => each.type === type.type);
      const outline = (records: Held[]) =>
        records
          .filter(known)
          .map((held) => [held.uuid, nameOf(held), held.type.ownRoutes && held.content])
          .toSorted(([one], [other]) => one.localeCompare(other));
      expect(outline(holdings), 'Promise 5: a tablet that is behind differs').toEqual(
        outline(expected),
      );
    }
  }
}
