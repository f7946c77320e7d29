import type { Letterhead, OwnSalon } from '@/core/contract/user';
import type { Db } from '@server/platform/db/tables';
import { readTeam } from './members';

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

/** What a tablet keeps of its user's salon. */
export async function readOwnSalon(db: Db, accountId: number): Promise<OwnSalon> {
  const { salonId, isOwner } = await readTeam(db, { id: accountId });
  return { letterhead: await readLetterhead(db, salonId), isOwner };
}
