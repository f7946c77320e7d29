import { contentIn, type Fields, type RecordType } from '@/core/records/define-record';
import { findType } from '@/core/records/registry';
import { listEntries } from '@/device/db/outbox';
import type { RecordEntry } from '@/device/db/rows';
import { readSalonOf } from '@server/identity/salons/membership';
import { RECORD_TABLES, type Db } from '@server/platform/db/tables';
import { storageOf } from '@server/records/storages';
import { TEST_REGISTRY } from '../../support/record-types';
import { marksOf, savesIn, type Marked } from './marks';
import type { SimTablet, SimUser } from './sim-tablet';

/** A record, in a form that is the same on the server and on a tablet. */
export interface Held extends Marked {
  /** The server's own fields. */
  head: Fields;
}

export function heldAs(type: RecordType, record: Fields): Held {
  const { uuid, id, stamp, authorUid, createdDate } = record;
  const head = { id, stamp, authorUid, createdDate };
  return { type, uuid, head, content: contentIn(type, record) };
}

/** Read from the tables, so that no fault of a route can hide what is stored. */
export async function heldOnServer(db: Db, accountId: number) {
  const salon = await readSalonOf(db, accountId);
  const uuids: string[] = [];
  for (const table of RECORD_TABLES) {
    const rows = await db
      .selectFrom(table)
      .select('uuid')
      .where('salonId', '=', salon.id)
      .execute();
    uuids.push(...rows.map(({ uuid }) => uuid));
  }
  const holdings: Held[] = [];
  for (const type of uuids.length > 0 ? TEST_REGISTRY : []) {
    const records = (await storageOf(type).read(db, uuids)).flatMap((row) => row.toRecord() ?? []);
    holdings.push(...records.map((record) => heldAs(type, record)));
  }
  return { salon: salon.uid, holdings };
}

/** As its user would see them, but each record under the card that it was made for. */
export async function heldOnTablet({ app, storeOf }: SimTablet, user: SimUser) {
  const lists = app.types.map(async (type) =>
    (await app.listStored(storeOf(user), type)).map((record) => heldAs(type, record)),
  );
  return (await Promise.all(lists)).flat();
}

export function marksOfEntry(entry: RecordEntry) {
  if (entry.action === 'delete') return [];
  const type = findType(TEST_REGISTRY, entry.type);
  return marksOf({ type, uuid: entry.uuid, content: entry.payload });
}

/** A waiting edit hides the version under it, which the tablet can still give back after a restore. */
export async function marksMirrored({ release, storeOf }: SimTablet, user: SimUser) {
  const store = storeOf(user);
  if (release === '0.2.0') return savesIn(await store.table('formulas').toArray());
  return savesIn((await store.records.toArray()).map(({ record }) => record));
}

/** The sync screen lists these, even where their record is not on the tablet. */
export const marksWaiting = async (
  { storeOf }: SimTablet,
  user: SimUser,
  exceptKeys: unknown[] = [],
) =>
  (await listEntries(storeOf(user)))
    .filter(({ key }) => !exceptKeys.includes(key))
    .flatMap(marksOfEntry);
