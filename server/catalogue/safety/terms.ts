import { sql } from 'kysely';
import { entryTextKey, type TermTable } from '@/core/contract/public-texts';
import type { SafetyData } from '@/core/domain/catalogue/safety-data';
import { fromPpm, toPpm } from '@/core/domain/share';
import { flag } from '@server/platform/db/sql';
import type { Db, Row, Tx } from '@server/platform/db/tables';
import type { NamedRecord } from '../entries/entries';
import { readTextRows, replaceTexts, valuesByLocale } from '../entries/entry-texts';

// What cautions and limited substances, the terms of the safety data, have in common.

const TABLES = { caution: 'cautions', substance: 'substances' } as const;
const NEXT_VERSION = { version: sql<number>`version + 1` };

/** One that is not enabled has been deleted. Only a substance has a limit, and only a caution passes. */
export interface TermRecord extends NamedRecord {
  version: number;
  limitPercent?: number;
  passes?: boolean;
}
type TermDraft = Omit<TermRecord, 'id' | 'version'> & { id?: number };

export const termIdsOf = (table: TermTable, safety: SafetyData): number[] =>
  table === 'caution' ? safety.cautionIds : safety.strengths.map((row) => row.substanceId);

export async function readTerms(db: Db, table: TermTable): Promise<TermRecord[]> {
  const query = db.selectFrom(TABLES[table]).selectAll().orderBy('id');
  const rows: (Omit<Row<'cautions'>, 'passes'> & { limitPpm?: number; passes?: number })[] =
    await query.execute();
  const namesOf = await readTextRows(db, { table, part: 'name' });
  return rows.map(({ id, version, retired, limitPpm, passes }) => ({
    id,
    version,
    enabled: retired === 0,
    names: valuesByLocale(namesOf(id)),
    ...(limitPpm !== undefined && { limitPercent: fromPpm(limitPpm) }),
    ...(passes !== undefined && { passes: passes === 1 }),
  }));
}

/** Without an id the term is created. Returns its id. */
export async function writeTerm(tx: Tx, table: TermTable, draft: TermDraft): Promise<number> {
  const { limitPercent, passes } = draft;
  const columns = {
    retired: flag(!draft.enabled),
    ...(limitPercent !== undefined && { limitPpm: toPpm(limitPercent) }),
    ...(table === 'caution' && passes !== undefined && { passes: flag(passes) }),
  };
  const write =
    draft.id === undefined
      ? tx.insertInto(TABLES[table]).values(columns).returning('id')
      : tx
          .updateTable(TABLES[table])
          .set({ ...columns, ...NEXT_VERSION })
          .where('id', '=', draft.id)
          .returning('id');
  const { id } = await write.executeTakeFirstOrThrow();
  const key = entryTextKey(table, id, 'name');
  await replaceTexts(tx, [{ key, type: 'SAFETY', texts: draft.names }]);
  return id;
}

/** Raises the term's version, so that a save from an open editor is refused as stale. */
export async function markTermEdited(tx: Tx, table: TermTable, id: number): Promise<void> {
  await tx.updateTable(TABLES[table]).set(NEXT_VERSION).where('id', '=', id).execute();
}
