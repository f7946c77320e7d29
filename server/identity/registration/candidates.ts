import { expressionBuilder } from 'kysely';
import type { Db, Row, Tables, Tx } from '@server/platform/db/tables';
import { personSearchKey } from '../accounts/accounts';

type Application = Omit<
  Row<'candidates'>,
  'id' | 'version' | 'searchKey' | 'createdAt' | 'emailConfirmed' | 'invitedBy'
>;

const eb = expressionBuilder<Tables, 'candidates'>();

/**
 * The owner who has invited a candidate, or null. `invitedBy` marks only one who has not applied.
 * Anyone can apply in another's name and choose the region, so the owner's must be the same.
 */
export const INVITER = eb.fn.coalesce(
  'candidates.invitedBy',
  eb
    .selectFrom('joinRequests')
    .innerJoin('accounts as inviter', 'inviter.id', 'joinRequests.inviterId')
    .select('joinRequests.askedBy')
    .whereRef('joinRequests.email', '=', 'candidates.email')
    .whereRef('inviter.regionId', '=', 'candidates.regionId')
    .orderBy('joinRequests.id')
    .limit(1),
);
export type InvitedCandidate = Row<'candidates'> & { inviter: string | null };

export function readOpenRegions(db: Db): Promise<{ id: number; name: string }[]> {
  return db
    .selectFrom('regions')
    .select(['id', 'name'])
    .where('enabled', '=', 1)
    .orderBy('id')
    .execute();
}

/** Whether the address has an account, or a candidate who has confirmed it. */
export async function isRegistered(db: Db, email: string): Promise<boolean> {
  const confirmed = db
    .selectFrom('candidates')
    .select('email')
    .where('email', '=', email)
    .where('emailConfirmed', '=', 1);
  const accounts = db.selectFrom('accounts').select('email').where('email', '=', email);
  return (await accounts.union(confirmed).execute()).length > 0;
}

/** An earlier application goes with its link, so a link confirms only the details it was sent for. */
export async function replaceCandidate(
  tx: Tx,
  application: Application,
  now: Date,
): Promise<number> {
  await tx.deleteFrom('candidates').where('email', '=', application.email).execute();
  const { id } = await tx
    .insertInto('candidates')
    .values({
      ...application,
      emailConfirmed: 0,
      searchKey: personSearchKey(application),
      createdAt: now.toISOString(),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

export async function markConfirmed(tx: Tx, id: number): Promise<void> {
  await tx.updateTable('candidates').set({ emailConfirmed: 1 }).where('id', '=', id).execute();
  await tx.deleteFrom('linkTokens').where('candidateId', '=', id).execute();
}
