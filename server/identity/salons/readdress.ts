import { refuse } from '@server/platform/http/api-error';
import { claimAddress, personSearchKey } from '../accounts/accounts';
import { askForAnswers, joinOrAsk, leave } from './joining';
import { canSignIn, readMembers, type Member } from './members';
import { lockSalon, reopenRequests } from './moves';
import type { Change } from './notices';
import { findJoiner, holdsRecords, standingOf } from './requests';

/** No owner has named the new address, so an invitation becomes a request of the back office. */
async function moveRequests(change: Change, former: string, email: string): Promise<void> {
  const { tx, actor } = change;
  const dropped = await tx
    .deleteFrom('joinRequests')
    .where('email', '=', former)
    .returning(['salonId', 'version'])
    .execute();
  if (!(await findJoiner(tx, email))) return;
  const createdAt = change.services.now().toISOString();
  for (const { salonId, version } of dropped) {
    const request = await tx
      .insertInto('joinRequests')
      .values({ salonId, email, askedBy: actor, createdAt, version: version + 1 })
      .onConflict((conflict) => conflict.columns(['salonId', 'email']).doNothing())
      .returningAll()
      .executeTakeFirst();
    if (request) await askForAnswers(change, await standingOf(tx, request));
  }
}

/**
 * Another address may be another person's, and nobody has agreed to that person. So the account
 * leaves its colleagues, and joins them again as any newcomer would.
 */
export async function readdress(change: Change, account: Member, email: string): Promise<Member> {
  const { tx } = change;
  const { id, salonId, isOwner } = account;
  await claimAddress(tx, email);
  await lockSalon(tx, salonId);
  const members = await readMembers(tx, salonId);
  if (!members.some(canSignIn) && (await holdsRecords(tx, salonId))) {
    refuse('FORBIDDEN', 'ERROR_ADDRESS_OPENS_RECORDS');
  }
  const isAlone = members.length === 1;
  if (!isAlone) await leave(change, account);
  else await reopenRequests(tx, salonId);

  const own = tx.updateTable('accounts').where('id', '=', id);
  const moved = await own
    .set({ email, searchKey: personSearchKey({ ...account, email }), version: account.version + 1 })
    .returningAll()
    .executeTakeFirstOrThrow();
  await moveRequests(change, account.email, email);
  if (!isAlone && (await joinOrAsk(change, moved, salonId))) await own.set({ isOwner }).execute();
  return moved;
}
