import type { Caller } from '@server/platform/access/caller';
import type { Db, Row } from '@server/platform/db/tables';
import { refuse } from '@server/platform/http/api-error';
import { readSalonOf } from './membership';

export type Member = Row<'accounts'>;

/** The oldest account comes first. */
export function readMembers(db: Db, salonId: number): Promise<Member[]> {
  return db
    .selectFrom('accounts')
    .selectAll()
    .where('salonId', '=', salonId)
    .orderBy('id')
    .execute();
}

export const canSignIn = ({ enabled, passwordHash }: Member): boolean =>
  Boolean(enabled) && passwordHash !== null;

/** While no owner can sign in, the oldest account that can stands in. */
export function ownersAmong(members: Member[]): Member[] {
  const present = members.filter(canSignIn);
  const owners = present.filter(({ isOwner }) => isOwner);
  return owners.length > 0 ? owners : present.slice(0, 1);
}

export interface Team {
  salonId: number;
  members: Member[];
  self: Member;
  isOwner: boolean;
}

/** The salon that an account is in now, and its place there. */
export async function readTeam(db: Db, { id }: Pick<Caller, 'id'>): Promise<Team> {
  const { id: salonId } = await readSalonOf(db, id);
  const members = await readMembers(db, salonId);
  const self = members.find((member) => member.id === id) ?? refuse('UNAVAILABLE');
  return { salonId, members, self, isOwner: ownersAmong(members).includes(self) };
}

export async function requireOwner(db: Db, caller: Pick<Caller, 'id'>): Promise<Team> {
  const team = await readTeam(db, caller);
  return team.isOwner ? team : refuse('FORBIDDEN', 'ERROR_OWNERS_ONLY');
}
