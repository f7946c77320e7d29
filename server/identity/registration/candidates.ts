import type { Db, Row, Tx } from '@server/platform/db/tables';
import { personSearchKey } from '../accounts/accounts';

type Application = Omit<
  Row<'candidates'>,
  'id' | 'version' | 'searchKey' | 'createdAt' | 'emailConfirmed' | 'invitedBy'
>;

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
