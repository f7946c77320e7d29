import type { OfferRegion } from '@/core/contract/offer';
import { inBatches } from '@server/platform/db/sql';
import type { Db, Tx } from '@server/platform/db/tables';

/** A region's available products, or its disallowed ones. */
export type OfferTable = 'offers' | 'bans';

export interface ListChange {
  regionId: number;
  add: readonly number[];
  remove: readonly number[];
}

export async function readListed(db: Db, table: OfferTable, regionId: number): Promise<number[]> {
  const listed = db.selectFrom(table).select('productId').where('regionId', '=', regionId);
  return (await listed.orderBy('productId').execute()).map(({ productId }) => productId);
}

/** Reads the regions that list one product or any, and returns them by product. */
export async function readRegionsByProduct(
  db: Db,
  table: OfferTable,
  productId?: number,
): Promise<(productId: number) => OfferRegion[]> {
  const all = db
    .selectFrom(table)
    .innerJoin('regions', 'regions.id', 'regionId')
    .select(['productId', 'id', 'name'])
    .orderBy('name');
  const rows = await (
    productId === undefined ? all : all.where('productId', '=', productId)
  ).execute();
  const regions: Record<number, OfferRegion[]> = {};
  for (const { productId: listed, ...region } of rows) (regions[listed] ??= []).push(region);
  return (id) => regions[id] ?? [];
}

export async function changeListed(tx: Tx, table: OfferTable, change: ListChange): Promise<void> {
  const { regionId, add, remove } = change;
  for (const batch of inBatches(remove)) {
    const listed = tx.deleteFrom(table).where('regionId', '=', regionId);
    await listed.where('productId', 'in', batch).execute();
  }
  for (const batch of inBatches(add)) {
    await tx
      .insertInto(table)
      .values(batch.map((productId) => ({ regionId, productId })))
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}
