import type { Region } from '@/core/contract/regions';
import type { Caller } from '@server/platform/access/caller';
import type { Db } from '@server/platform/db/tables';
import { refuse } from '@server/platform/http/api-error';
import { regionIdsOf } from '../accounts/regions-of';
import { readRegions } from './regions';

/** The regions that a caller of the back office manages. An administrator manages them all. */
export async function readManagedRegions(db: Db, caller: Caller): Promise<Region[]> {
  const regions = await readRegions(db);
  if (caller.role === 'ADMIN') return regions;
  const ids = await regionIdsOf(db, caller);
  return regions.filter(({ id }) => ids.includes(id));
}

/** Refuses a local administrator anything outside the managed regions, or in no region. */
export async function requireReach(db: Db, caller: Caller, regionId: number | null): Promise<void> {
  if (caller.role === 'ADMIN') return;
  const ids = await regionIdsOf(db, caller);
  if (regionId === null || !ids.includes(regionId)) refuse('FORBIDDEN', 'ERROR_REGION_NOT_YOURS');
}

/** Checks the `regionId` of a body: the caller must manage that region, and it must exist. */
export async function requireRegion(db: Db, caller: Caller, regionId: number): Promise<void> {
  await requireReach(db, caller, regionId);
  const found = await db.selectFrom('regions').select('id').where('id', '=', regionId).execute();
  if (found.length === 0) refuse('INVALID', 'ERROR_REGION_GONE', { field: 'regionId' });
}
