import { randomUUID } from 'node:crypto';
import type { Exit } from '@/core/contract/changes';
import type { Db, Row, Tx } from '@server/platform/db/tables';
import { refuse } from '@server/platform/http/api-error';

export type SalonName = Pick<Row<'salons'>, 'id' | 'uid'>;

export function createSalon(tx: Tx): Promise<SalonName> {
  return tx
    .insertInto('salons')
    .values({ uid: randomUUID() })
    .returning(['id', 'uid'])
    .executeTakeFirstOrThrow();
}

/** The account's current salon. The one in `Caller` was read before the transaction began. */
export async function readSalonOf(db: Db, accountId: number): Promise<SalonName> {
  const salon = await db
    .selectFrom('accounts')
    .innerJoin('salons', 'salons.id', 'accounts.salonId')
    .select(['salons.id', 'salons.uid'])
    .where('accounts.id', '=', accountId)
    .executeTakeFirst();
  return salon ?? refuse('UNAUTHENTICATED');
}

/** Undefined if the device names the account's salon, or one whose records moved into it. */
export async function exitFrom(
  db: Db,
  named: string | undefined,
  { accountId, salon }: { accountId: number; salon: SalonName },
): Promise<Exit | undefined> {
  if (named === undefined || named === salon.uid) return undefined;
  const former = await db
    .selectFrom('formerSalons')
    .select('brought')
    .where('accountId', '=', accountId)
    .where('uid', '=', named)
    .executeTakeFirst();
  if (!former) return 'UNDONE';
  return former.brought ? undefined : 'LEFT';
}
