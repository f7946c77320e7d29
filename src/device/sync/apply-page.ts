import type { Change, ChangePage } from '@/core/contract/changes';
import { batchType } from '@/core/records/batch';
import { clientType } from '@/core/records/client';
import { isSameContent, referencesIn, type RecordType } from '@/core/records/define-record';
import { addsTo, isVersioned, merged } from '@/core/records/merging';
import { findType } from '@/core/records/registry';
import { readRecord, type ReadRecord } from '@/core/records/unknown-parts';
import type { AccountStore } from '@/device/db/account-store';
import { purgeClients } from '@/device/db/erasure';
import { dropFromMirror, keyOf, putInMirror, rowOf } from '@/device/db/mirror';
import type { MirrorRow } from '@/device/db/rows';
import { rescue, type Applying } from './rescue';

/** A version that a later write replaced was not lost, so it needs no rescue. */
async function confirmSuperseded(store: AccountStore, { superseded }: ChangePage): Promise<void> {
  if (superseded.length === 0) return;
  const keys = store.types
    .filter(isVersioned)
    .flatMap(({ type }) =>
      [...new Set(superseded.map(({ uuid }) => uuid))].map((uuid) => keyOf({ type, uuid })),
    );
  const seen = new Set(superseded.map(({ uuid, stamp }) => `${uuid} ${stamp}`));
  const rows = (await store.records.bulkGet(keys)).filter((row) => row !== undefined);
  const shown = rows.filter(
    (row) => !row.confirmed && seen.has(`${row.uuid} ${row.record?.stamp}`),
  );
  await putInMirror(
    store,
    shown.map((row) => ({ ...row, confirmed: 1 })),
  );
}

/** The server may not have heard of an erasure yet, and still serve the client's records. */
async function erasedAmong(store: AccountStore, uuids: string[]): Promise<ReadonlySet<string>> {
  const rows = await store.erasures.bulkGet([...new Set(uuids)]);
  return new Set(rows.flatMap((row) => row?.uuid ?? []));
}

/**
 * Rescues what this device holds and the server's version lacks. Resolves with false if the row
 * must stay for now: only a resync can tell whether its version was replaced, or lost.
 */
async function makeWay(
  applying: Applying,
  type: RecordType,
  { record, unknown, confirmed }: MirrorRow,
  incoming: ReadRecord | undefined,
): Promise<boolean> {
  if (!record) return true;
  if (!isVersioned(type)) {
    if (incoming && addsTo(type, incoming.record, record)) {
      await rescue(applying, type, { record: merged(type, incoming.record, record), unknown });
    }
    return true;
  }

  if (confirmed || record.stamp === incoming?.record.stamp) return true;
  if (!applying.isResyncing) return false;
  const isLost = !incoming || !isSameContent(type, record, incoming.record);
  if (isLost) await rescue(applying, type, { record, unknown });
  return true;
}

/** Resolves with whether this release understood all of the changes. */
async function applyChanges(
  applying: Applying,
  type: RecordType,
  changes: Change[],
): Promise<boolean> {
  const { store } = applying;
  const clientsOf = (read: ReadRecord | undefined): string[] => {
    if (!read) return [];
    return type === clientType ? [read.record.uuid] : referencesIn(type, read.record, clientType);
  };
  const reads = changes.map(({ record }) => record && readRecord(type, record));
  const rows = await store.records.bulkGet(changes.map(keyOf));
  const erased = await erasedAmong(store, reads.flatMap(clientsOf));

  const kept: MirrorRow[] = [];
  const dropped: Change[] = [];
  for (const [index, change] of changes.entries()) {
    const [incoming, row] = [reads[index], rows[index]];
    if (!incoming && !change.deleted) {
      if (row) kept.push({ ...row, isOutdated: true, confirmed: 1 });
    } else if (!row || (await makeWay(applying, type, row, incoming))) {
      const isWanted = incoming && !clientsOf(incoming).some((uuid) => erased.has(uuid));
      if (isWanted) kept.push(rowOf(type, incoming, 1));
      else dropped.push(change);
    }
  }
  await putInMirror(store, kept);
  await dropFromMirror(store, dropped);
  return changes.every(({ deleted }, index) => deleted || (reads[index] && !reads[index].unknown));
}

/** Brings a page of the feed into the mirror. Resolves with whether this release understood it all. */
export async function applyPage(applying: Applying, page: ChangePage): Promise<boolean> {
  const { store } = applying;
  const changes: Change[] = [
    ...page.changes,
    ...(page.deletedBatches ?? []).map((uuid) => ({ type: batchType.type, uuid, deleted: true })),
  ];
  // Erasures come first, so that no record of an erased client is rescued.
  const erasures = changes
    .filter(({ type, deleted }) => deleted && type === clientType.type)
    .map(({ uuid }) => ({ uuid, confirmed: 1 as const }));
  await purgeClients(store, erasures, applying.now);
  await confirmSuperseded(store, page);

  let isUnderstood = changes.every(({ type, deleted }) => deleted || findType(store.types, type));
  for (const type of store.types) {
    const ofType = changes.filter((change) => change.type === type.type);
    if (ofType.length > 0 && !(await applyChanges(applying, type, ofType))) isUnderstood = false;
  }
  return isUnderstood;
}
