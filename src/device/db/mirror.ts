import { referencesIn, type RecordType } from '@/core/records/define-record';
import type { ReadRecord } from '@/core/records/unknown-parts';
import type { AccountStore } from './account-store';
import { listRowsOf } from './list-rows';
import type { MirrorRow } from './rows';

export const keyOf = ({ type, uuid }: { type: string; uuid: string }): [string, string] => [
  type,
  uuid,
];

export function rowOf(type: RecordType, read: ReadRecord, confirmed: 0 | 1): MirrorRow {
  const refs = referencesIn(type, read.record);
  return { type: type.type, uuid: read.record.uuid, ...read, refs, confirmed };
}

/** Stands for a deleted record until the feed has shown what became of it. */
export function tombstoneOf({ type, uuid }: { type: string; uuid: string }): MirrorRow {
  return { type, uuid, record: null, refs: [], confirmed: 0 };
}

// Every write of a record goes through these two, so that its row in a list follows.

export async function putInMirror(store: AccountStore, rows: MirrorRow[]): Promise<void> {
  await Promise.all([
    store.records.bulkPut(rows),
    store.listRows.bulkPut(listRowsOf(rows)),
    store.listRows.bulkDelete(rows.filter(({ record }) => !record).map(keyOf)),
  ]);
}

export async function dropFromMirror(
  store: AccountStore,
  rows: { type: string; uuid: string }[],
): Promise<void> {
  const keys = rows.map(keyOf);
  await Promise.all([store.records.bulkDelete(keys), store.listRows.bulkDelete(keys)]);
}
