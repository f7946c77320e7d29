import type { RegionUsage } from '@/core/contract/regions';
import type { MessageKey } from '@/core/i18n/keys';
import type { Db } from '@server/platform/db/tables';
import { ApiError } from '@server/platform/http/api-error';

type UsingTable = 'accounts' | 'managedRegions' | 'candidates';

async function countByRegion(db: Db, table: UsingTable): Promise<Map<number | null, number>> {
  const rows = await db
    .selectFrom(table)
    .select((eb) => ['regionId', eb.fn.countAll<number>().as('count')])
    .groupBy('regionId')
    .execute();
  return new Map(rows.map(({ regionId, count }) => [regionId, count]));
}

export async function readUsage(db: Db): Promise<(regionId: number) => RegionUsage> {
  const users = await countByRegion(db, 'accounts');
  const localAdmins = await countByRegion(db, 'managedRegions');
  const candidates = await countByRegion(db, 'candidates');
  return (id) => ({
    users: users.get(id) ?? 0,
    localAdmins: localAdmins.get(id) ?? 0,
    candidates: candidates.get(id) ?? 0,
  });
}

export async function requireUnused(db: Db, regionId: number): Promise<void> {
  const { users, localAdmins, candidates } = (await readUsage(db))(regionId);
  const uses: [MessageKey, number][] = [
    ['ERROR_REGION_HAS_USERS', users],
    ['ERROR_REGION_HAS_LOCAL_ADMINS', localAdmins],
    ['ERROR_REGION_HAS_CANDIDATES', candidates],
  ];
  const faults = uses
    .filter(([, count]) => count > 0)
    .map(([translationKey, count]) => ({ translationKey, param: String(count) }));
  if (faults.length > 0) throw new ApiError('IN_USE', faults);
}
