import type { Role } from '@/core/domain/roles';
import type { Caller } from '@server/platform/access/caller';
import type { Db } from '@server/platform/db/tables';
import { refuse } from '@server/platform/http/api-error';
import type { Account } from '../accounts/accounts';
import { requireReach } from '../regions/reach';

/** An account of another role does not exist for these routes. One in another region is refused. */
export async function findManaged(
  db: Db,
  caller: Caller,
  { id, roles }: { id: number; roles: readonly Role[] },
): Promise<Account> {
  const account = await db
    .selectFrom('accounts')
    .selectAll()
    .where('id', '=', id)
    .where('role', 'in', roles)
    .executeTakeFirst();
  if (!account) refuse('NOT_FOUND');
  await requireReach(db, caller, account.regionId);
  return account;
}

/** Call it before an account is disabled or deleted. An invitation may never arrive, so it does not count. */
export async function requireAnotherAdmin(db: Db, leaving: Account): Promise<void> {
  if (leaving.role !== 'ADMIN' || !leaving.enabled) return;
  const another = await db
    .selectFrom('accounts')
    .select('id')
    .where('role', '=', 'ADMIN')
    .where('enabled', '=', 1)
    .where('passwordHash', 'is not', null)
    .where('id', '!=', leaving.id)
    .executeTakeFirst();
  if (!another) refuse('IN_USE', 'ERROR_LAST_ADMIN');
}

/** A caller that sends no version overwrites. */
export function requireFresh(
  stored: { version: number },
  ...sent: (number | null | undefined)[]
): void {
  if (sent.some((version) => (version ?? stored.version) !== stored.version)) refuse('STALE');
}
