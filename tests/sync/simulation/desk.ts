import { isDeepStrictEqual } from 'node:util';
import { clientType } from '@/core/records/client';
import {
  contentIn,
  referencesIn,
  type Fields,
  type RecordType,
} from '@/core/records/define-record';
import { isVersioned } from '@/core/records/merging';
import type { Saved } from '@/device/db/read-records';
import { marksOf, saveMark, savesIn, versionOf, type Marked } from './marks';
import type { Seat, World } from './world';

/** A new version keeps whatever its author could not see of the one that it replaces. */
function keepingUnseen(content: Fields, seen: Fields, whole: Fields) {
  const lists = Object.entries(whole).flatMap(([field, items]) => {
    if (!Array.isArray(items) || !seen[field]) return [];
    // One by one, since an item that was seen may equal one that was not.
    const unseen = [...items];
    for (const shown of seen[field]) {
      const index = unseen.findIndex((item) => isDeepStrictEqual(item, shown));
      if (index >= 0) unseen.splice(index, 1);
    }
    return [[field, [...content[field], ...unseen]]];
  });
  return { ...whole, ...content, ...Object.fromEntries(lists) };
}

/** One user at one tablet: picks among what it shows, and notes in the ledger what it confirms. */
export async function deskAt({ ledger, tablets, users }: World, seat: Seat) {
  const [tablet, user] = [tablets[seat.tablet], users[seat.user]];
  await tablet.ensureLogin(user, { renew: false });
  const { app } = tablet;
  const store = tablet.storeOf(user);

  const rankOf = (type: RecordType, record: Saved<Fields>) =>
    isVersioned(type)
      ? savesIn(contentIn(type, record)).join()
      : String(ledger.numbers.get(record.uuid));

  async function owe(marks: string[]) {
    const salon = await store.state.get('salon');
    for (const mark of marks) {
      ledger.owed.add(mark);
      if (!ledger.madeFor.has(mark)) ledger.madeFor.set(mark, salon);
    }
  }

  function tieToClients({ type, content }: Marked, marks: string[]) {
    for (const uuid of referencesIn(type, content, clientType)) ledger.tie(uuid, marks);
  }

  return {
    app,
    store,
    ledger,
    tablet,
    user,
    now: tablet.now,

    async pick(type: RecordType, pick: number) {
      const records = await app.listRecords(store, type);
      records.sort((one, other) => rankOf(type, one).localeCompare(rankOf(type, other)));
      return records.at(pick % records.length);
    },

    /** The text of a new version of `content`. */
    nextMark: (content: Fields = {}) =>
      [...savesIn(content), saveMark(seat.user, ledger.newNumber())].join(' '),

    async noteVersion(saved: Marked, seen: Fields = {}) {
      const version = versionOf(saved.content);
      const replaced = ledger.written.get(versionOf(seen)) ?? {};
      ledger.written.set(version, keepingUnseen(saved.content, seen, replaced));
      tieToClients(saved, marksOf(saved));
      await owe([version]);
    },

    async noteMerge(saved: Marked, marks = marksOf(saved)) {
      if (!ledger.numbers.has(saved.uuid)) ledger.numbers.set(saved.uuid, ledger.newNumber());
      ledger.tie(saved.uuid, marks);
      tieToClients(saved, [saved.uuid]);
      await owe(marks);
    },

    /** Of two tablets that each give one record to a client, the later may be refused. */
    noteGiven({ uuid, state }: Saved<Fields>) {
      (ledger.given.has(uuid) ? ledger.contested : ledger.given).add(uuid);
      if (state !== 'refused') return;
      // A leaver who gives a parked record to a client saves it anew, for the salon that they are in.
      ledger.madeFor.delete(uuid);
      // The version that it names may stay parked.
      for (const naming of ledger.namings) if (naming.by === uuid) ledger.namings.delete(naming);
    },

    noteNaming(by: string, field: string, named: Saved<Fields>) {
      // Release 0.2.0 leaves a jar with the original.
      if (tablet.release === '0.2.0' || named.state === 'refused') return;
      const version = versionOf(named);
      if (!ledger.beforeRestore.has(version)) ledger.namings.add({ by, field, version });
    },

    noteDeleted(type: RecordType, seen: Saved<Fields>) {
      const content = contentIn(type, seen);
      if (isVersioned(type)) for (const mark of savesIn(content)) ledger.owed.delete(mark);
      else ledger.givenUp.add(seen.uuid);
      ledger.removed.add(isVersioned(type) ? versionOf(content) : seen.uuid);
    },

    noteRetracted(mark: string) {
      ledger.owed.delete(mark);
      ledger.removed.add(mark);
    },
  };
}

export type Desk = Awaited<ReturnType<typeof deskAt>>;
