import { sql } from 'kysely';
import { inBatches } from '@server/platform/db/sql';
import type { Db, Tx } from '@server/platform/db/tables';

/** Reads the conflicts of one product or of all, and returns them by product. */
export async function readConflicts(db: Db, id?: number): Promise<(id: number) => number[]> {
  const all = db.selectFrom('conflicts').selectAll().orderBy('otherId');
  const rows = await (id === undefined ? all : all.where('productId', '=', id)).execute();
  const byProduct: Record<number, number[]> = {};
  for (const { productId, otherId } of rows) (byProduct[productId] ??= []).push(otherId);
  return (productId) => byProduct[productId] ?? [];
}

/**
 * Sets all the conflicts of a product, in both directions. An open editor of the other product goes
 * stale.
 */
export async function replaceConflicts(
  tx: Tx,
  id: number,
  otherIds: readonly number[],
): Promise<void> {
  const stored = (await readConflicts(tx, id))(id);
  const added = otherIds.filter((other) => !stored.includes(other));
  const removed = stored.filter((other) => !otherIds.includes(other));
  const pairs = added.flatMap((other) => [
    { productId: id, otherId: other },
    { productId: other, otherId: id },
  ]);
  for (const batch of inBatches(pairs)) await tx.insertInto('conflicts').values(batch).execute();
  for (const batch of inBatches(removed)) {
    const remove = tx.deleteFrom('conflicts');
    await remove.where('productId', '=', id).where('otherId', 'in', batch).execute();
    await remove.where('otherId', '=', id).where('productId', 'in', batch).execute();
  }
  for (const batch of inBatches([...added, ...removed])) {
    const update = tx.updateTable('products').set({ version: sql`version + 1` });
    await update.where('id', 'in', batch).execute();
  }
}
