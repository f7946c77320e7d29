import type { Tx } from '@server/platform/db/tables';
import { personSearchKey } from '../accounts/accounts';

/** Rewrites the search keys that an earlier release made by other rules. */
export async function refreshSearchKeys(tx: Tx): Promise<void> {
  for (const table of ['accounts', 'candidates'] as const) {
    for (const person of await tx.selectFrom(table).selectAll().execute()) {
      const searchKey = personSearchKey(person);
      if (searchKey === person.searchKey) continue;
      await tx.updateTable(table).set({ searchKey }).where('id', '=', person.id).execute();
    }
  }
}
