import type { Letterhead, OwnSalon } from '@/core/contract/user';
import type { Db } from '@server/platform/db/tables';
import { readTeam } from './members';
import { readRequestsOf } from './requests';

const NO_LETTERHEAD: Letterhead = {
  version: 0,
  companyName: '',
  companyPhoneNo: '',
  email: '',
  companyAddressLine1: '',
  companyAddressLine2: '',
  companyAddressLine3: '',
  logo: null,
};

export async function readLetterhead(db: Db, id: number): Promise<Letterhead> {
  const row = await db
    .selectFrom('letterheads')
    .selectAll()
    .where('salonId', '=', id)
    .executeTakeFirst();
  if (!row) return NO_LETTERHEAD;
  const { salonId: _salonId, ...letterhead } = row;
  return letterhead;
}

/** The names on the letterheads, by salon. */
export async function readSalonNames(db: Db): Promise<Map<number, string>> {
  const rows = await db.selectFrom('letterheads').select(['salonId', 'companyName']).execute();
  return new Map(rows.map(({ salonId, companyName }) => [salonId, companyName.trim()]));
}

/** What a tablet keeps of its user's salon. */
export async function readOwnSalon(db: Db, accountId: number): Promise<OwnSalon> {
  const team = await readTeam(db, { id: accountId });
  const { salonId, isOwner } = team;
  const { requests, offers } = await readRequestsOf(db, team);
  const unread = await db
    .selectFrom('salonNotices')
    .select('id')
    .where('accountId', '=', accountId)
    .where('isRead', '=', 0)
    .limit(1)
    .executeTakeFirst();
  return {
    letterhead: await readLetterhead(db, salonId),
    isOwner,
    awaitsAnswer:
      offers.some(({ awaitsJoiner }) => awaitsJoiner) ||
      (isOwner && requests.some(({ awaitsOwner }) => awaitsOwner)),
    hasNews: unread !== undefined,
  };
}
