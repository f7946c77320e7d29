import { referencesIn, type RecordType } from '@/core/records/define-record';
import type { ReadRecord } from '@/core/records/unknown-parts';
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
