import type { Dexie, Transaction } from 'dexie';
import type { SyncedRecord } from '@/core/records/define-record';
import { listRowsOf } from './list-rows';
import type { MirrorRow } from './rows';

/** The tables of version 1, each with the field that holds its rows' records. */
const FIRST_TABLES = { clients: 'client', formulas: 'formula', batches: 'batch' } as const;

type FirstRow = { uuid: string } & Record<string, SyncedRecord | null>;

/** Version 2 has one mirror. Its rows start unconfirmed, since the feed is then read anew. */
export async function moveIntoMirror(tx: Transaction): Promise<void> {
  for (const [table, type] of Object.entries(FIRST_TABLES)) {
    const rows = (await tx.table<FirstRow>(table).toArray()).map((row): MirrorRow => {
      const record = row[type] ?? null;
      const named = [record?.clientUuid, record?.formulaUuid];
      const refs = named.filter((uuid) => typeof uuid === 'string');
      return { type, uuid: row.uuid, record, refs, confirmed: 0 };
    });
    await tx.table('records').bulkPut(rows);
    await tx.table('listRows').bulkPut(listRowsOf(rows));
    await tx.table(table).clear();
  }
  await tx.table('erasures').toCollection().modify({ confirmed: 0 });
  await tx.table('keyValues').delete('feed');
}

/** A tab that stays on 0.2.0 through an update fills them again, so erasures and logouts clear them. */
export async function clearFirstTables(store: Dexie): Promise<void> {
  await Promise.all(Object.keys(FIRST_TABLES).map((table) => store.table(table).clear()));
}
