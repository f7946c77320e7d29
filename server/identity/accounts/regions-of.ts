import type { Db, Row } from '@server/platform/db/tables';

/** A local administrator's regions, or the one of a consultant. An administrator has none. */
export async function regionIdsOf(
  db: Db,
  { id, role, regionId }: Pick<Row<'accounts'>, 'id' | 'role' | 'regionId'>,
): Promise<number[]> {
  if (role !== 'LOCAL_ADMIN') return regionId === null ? [] : [regionId];
  const managed = await db
    .selectFrom('managedRegions')
    .select('regionId')
    .where('accountId', '=', id)
    .orderBy('regionId')
    .execute();
  return managed.map((row) => row.regionId);
}
