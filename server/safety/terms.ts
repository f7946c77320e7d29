import { sql } from 'kysely';
import type { TermTable } from '@/contract/public-texts';
import type { Tx } from '../db/tables';

// What cautions and limited substances, the terms of the safety data, have in common.

export const TERM_TABLES = { caution: 'cautions', substance: 'substances' } as const;

/** Makes an open editor of this term stale. */
export async function markTermEdited(tx: Tx, table: TermTable, id: number): Promise<void> {
  const update = tx.updateTable(TERM_TABLES[table]).set({ version: sql`version + 1` });
  await update.where('id', '=', id).execute();
}
