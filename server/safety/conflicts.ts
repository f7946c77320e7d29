import type { Db } from '../db/tables';

/** Reads the conflicts of one product or of all, and returns them by product. */
export async function readConflicts(db: Db, id?: number): Promise<(id: number) => number[]> {
  const all = db.selectFrom('conflicts').selectAll().orderBy('otherId');
  const rows = await (id === undefined ? all : all.where('productId', '=', id)).execute();
  const byProduct: Record<number, number[]> = {};
  for (const { productId, otherId } of rows) (byProduct[productId] ??= []).push(otherId);
  return (productId) => byProduct[productId] ?? [];
}
