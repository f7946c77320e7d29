import { refuse } from '@server/platform/http/api-error';
import { claimAddress, personSearchKey } from '../accounts/accounts';
import { joinOrAsk, leave } from './joining';
import { canSignIn, readMembers, type Member } from './members';
import { lockSalon } from './moves';
import type { Change } from './notices';
import { holdsRecords } from './requests';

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
  await tx
    .deleteFrom('joinRequests')
    .where((eb) => eb.or({ email: account.email, ...(isAlone && { salonId }) }))
    .execute();

  const own = tx.updateTable('accounts').where('id', '=', id);
  const moved = await own
    .set({ email, searchKey: personSearchKey({ ...account, email }), version: account.version + 1 })
    .returningAll()
    .executeTakeFirstOrThrow();
  if (!isAlone && (await joinOrAsk(change, moved, salonId))) await own.set({ isOwner }).execute();
  return moved;
}
