import type { QuietSalon } from '@/core/contract/insights';
import { groupBy } from '@/core/domain/groups';
import { CONSULTANTS } from '@/core/domain/roles';
import { inReachOf } from '@server/identity/people/lists';
import { readSalonNames } from '@server/identity/salons/own-salon';
import type { Caller } from '@server/platform/access/caller';
import type { Db } from '@server/platform/db/tables';
import { paced } from '@server/platform/pace';

const QUIET_AFTER_MS = 60 * 24 * 60 * 60 * 1000;

/** The time of the salon's last formula or jar, if it has any and none is from `since` or later. */
async function lastSaveBefore(db: Db, salonId: number, since: string): Promise<string | undefined> {
  const formulas = db
    .selectFrom('formulas')
    .select('modifiedAt as at')
    .where('salonId', '=', salonId);
  if (await formulas.where('modifiedAt', '>=', since).limit(1).executeTakeFirst()) return undefined;
  const saves = formulas.unionAll(
    db.selectFrom('batches').select('createdAt as at').where('salonId', '=', salonId),
  );
  const { last } = await db
    .selectFrom(saves.as('saves'))
    .select((eb) => eb.fn.max<string | null>('at').as('last'))
    .executeTakeFirstOrThrow();
  return last !== null && last < since ? last : undefined;
}

/** It needs no opt-in: it counts nothing, and the audit log already says who saved when. */
export async function readQuietSalons(db: Db, caller: Caller, now: Date): Promise<QuietSalon[]> {
  const since = new Date(now.getTime() - QUIET_AFTER_MS).toISOString();
  const accounts = await db
    .selectFrom('accounts')
    .select(['salonId', 'email', 'companyName', 'regionId'])
    .where('role', 'in', CONSULTANTS)
    .where('enabled', '=', 1)
    .where(inReachOf(caller))
    .orderBy('id')
    .execute();
  const names = await readSalonNames(db);
  const quiet: QuietSalon[] = [];
  for await (const [id, [oldest]] of paced(groupBy(accounts, ({ salonId }) => salonId))) {
    const last = await lastSaveBefore(db, id, since);
    if (!last || !oldest) continue;
    const { email, regionId } = oldest;
    const companyName = names.get(id) || oldest.companyName;
    quiet.push({ email, companyName, regionId, lastSavedOn: last.slice(0, 10) });
  }
  return quiet.sort((one, other) => other.lastSavedOn.localeCompare(one.lastSavedOn));
}
