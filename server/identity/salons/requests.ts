import { CONSULTANTS } from '@/core/domain/roles';
import { RECORD_TABLES, type Db, type Row } from '@server/platform/db/tables';
import type { Member, Team } from './members';

export type JoinRequest = Row<'joinRequests'>;

/** A deleted record counts too, so that a salon never becomes open to anyone again. */
export async function holdsRecords(db: Db, salonId: number): Promise<boolean> {
  for (const table of RECORD_TABLES) {
    const rows = db.selectFrom(table).select('salonId').where('salonId', '=', salonId);
    if (await rows.limit(1).executeTakeFirst()) return true;
  }
  return false;
}

/** The back office's own accounts never join a salon. */
export function findJoiner(db: Db, email: string): Promise<Member | undefined> {
  return db
    .selectFrom('accounts')
    .selectAll()
    .where('email', '=', email)
    .where('role', 'in', CONSULTANTS)
    .executeTakeFirst();
}

export interface Standing extends JoinRequest {
  joiner: Member | undefined;
  awaitsJoiner: boolean;
  awaitsOwner: boolean;
}

/**
 * Whose agreement a join still lacks: that of each side that holds records. It is worked out anew
 * each time, since a side that was empty when the join was asked for may hold records by now.
 */
export async function standingOf(db: Db, request: JoinRequest): Promise<Standing> {
  const joiner = await findJoiner(db, request.email);
  const isInvitation = request.inviterId !== null;
  // Until an invitation is accepted, its sender does not learn whether the address has an account.
  if (!joiner || (isInvitation && !request.isAccepted)) {
    return { ...request, joiner, awaitsJoiner: true, awaitsOwner: false };
  }
  // An invitation names an address, and a link that an administrator saw proves no address.
  const isApproved = request.approverId !== null || (isInvitation && !joiner.wasLinkShown);
  const joinerHolds = await holdsRecords(db, joiner.salonId);
  // After a corrected address both sides may be empty. Someone must still answer: an owner does.
  const needsOwner = (await holdsRecords(db, request.salonId)) || (!isInvitation && !joinerHolds);
  return {
    ...request,
    joiner,
    awaitsJoiner: !request.isAccepted && joinerHolds,
    awaitsOwner: !isApproved && needsOwner,
  };
}

/** The joins into a member's salon, and those that would take the member elsewhere. */
export async function readRequestsOf(
  db: Db,
  { salonId, self }: Team,
): Promise<{ requests: Standing[]; offers: Standing[] }> {
  const rows = await db
    .selectFrom('joinRequests')
    .selectAll()
    .where((eb) => eb.or({ salonId, email: self.email }))
    .orderBy('id')
    .execute();
  const all = await Promise.all(rows.map((row) => standingOf(db, row)));
  return {
    requests: all.filter((each) => each.salonId === salonId),
    offers: all.filter(({ joiner }) => joiner?.id === self.id),
  };
}
