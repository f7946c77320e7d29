import type { Recall } from '@/core/domain/lot/recall';
import type { Db } from '@server/platform/db/tables';

/** Recalls travel with the catalogue, so that every check of a product knows them offline. */
export async function readRecallsInForce(db: Db): Promise<Recall[] | undefined> {
  const rows = await db
    .selectFrom('recalls')
    .select(['uuid', 'productId', 'lots', 'message', 'createdAt', 'state'])
    .where('state', '!=', 'WITHDRAWN')
    .orderBy('id', 'desc')
    .execute();
  if (rows.length === 0) return undefined;
  return rows.map(({ state, lots, ...recall }) => ({
    ...recall,
    lots: JSON.parse(lots) as string[],
    isOpen: state === 'OPEN',
  }));
}
