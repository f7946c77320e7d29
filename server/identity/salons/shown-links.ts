import { sql } from 'kysely';
import type { Db } from '@server/platform/db/tables';
import { refuse } from '@server/platform/http/api-error';
import { joinOrAsk, leave } from './joining';
import { readMembers, readTeam, type Member } from './members';
import { lockSalon } from './moves';
import type { Change } from './notices';
import { holdsRecords } from './requests';

// An administrator who is shown an invitation link can use it as well as the invited person can.

/** Refuses a link to records for which nobody is left to agree. A mailed link still opens them. */
export async function requireSomeoneToAgree(db: Db, { salonId, email }: Member): Promise<void> {
  const members = await readMembers(db, salonId);
  if (
    members.every(({ passwordHash }) => passwordHash === null) &&
    (await holdsRecords(db, salonId))
  ) {
    refuse('FORBIDDEN', 'ERROR_LINK_OPENS_RECORDS', { param: email });
  }
}

/** Before such a link sets a password: the account waits outside any records until an owner agrees. */
export async function holdBack(change: Change, account: Member): Promise<void> {
  const { tx } = change;
  const { salonId, email } = account;
  await tx
    .updateTable('joinRequests')
    .set({ approverId: null, version: sql`version + 1` })
    .where('email', '=', email)
    .execute();
  await lockSalon(tx, salonId);
  if (!(await holdsRecords(tx, salonId))) return;
  await requireSomeoneToAgree(tx, account);
  await leave(change, account, 'HELD_BACK');
  await joinOrAsk(change, (await readTeam(tx, account)).self, salonId);
}
