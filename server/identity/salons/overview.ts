import type { Colleague, MySalon, OwnRequest } from '@/core/contract/my-salon';
import type { Member as ShownMember, ShownRequest } from '@/core/contract/salons';
import type { Caller } from '@server/platform/access/caller';
import type { Db } from '@server/platform/db/tables';
import { isOutdated } from '../logins/releases';
import { ownersAmong, readMembers, readTeam, type Member } from './members';
import { readRequestsOf, type Standing } from './requests';

const LISTED_NOTICES = 50;

export const showMember = ({ id, email, name, surname }: Member): ShownMember => ({
  id,
  email,
  name,
  surname,
});

function statusOf({ enabled, passwordHash }: Member): Colleague['status'] {
  if (!enabled) return 'disabled';
  return passwordHash === null ? 'invited' : 'active';
}

export function showRequest(standing: Standing): ShownRequest {
  const { id, email, askedBy, createdAt, awaitsJoiner, awaitsOwner } = standing;
  return { id, email, askedBy, createdAt, awaitsJoiner, awaitsOwner };
}

const showOwnRequest = (standing: Standing): OwnRequest => ({
  ...showRequest(standing),
  version: standing.version,
  wasLinkShown: standing.awaitsOwner && Boolean(standing.joiner?.wasLinkShown),
});

async function isSharing(db: Db, salonId: number): Promise<boolean> {
  const sharing = db.selectFrom('sharingSalons').selectAll().where('salonId', '=', salonId);
  return (await sharing.executeTakeFirst()) !== undefined;
}

async function showOffer(db: Db, offer: Standing): Promise<MySalon['offers'][number]> {
  const hosts = await readMembers(db, offer.salonId);
  return {
    ...showOwnRequest(offer),
    members: hosts.map(showMember),
    wasLinkShown: hosts.some(({ wasLinkShown }) => wasLinkShown),
    sharesStatistics: await isSharing(db, offer.salonId),
  };
}

export async function readOverview(db: Db, caller: Caller, now: Date): Promise<MySalon> {
  const team = await readTeam(db, caller);
  const owners = ownersAmong(team.members);
  const { requests, offers } = await readRequestsOf(db, team);
  const notices = await db
    .selectFrom('salonNotices')
    .select(['id', 'type', 'subject', 'actor', 'isRead', 'createdAt'])
    .where('accountId', '=', caller.id)
    .orderBy('id', 'desc')
    .limit(LISTED_NOTICES)
    .execute();
  const overseen = (team.isOwner ? team.members : [team.self]).map(({ id }) => id);
  const logins = await db
    .selectFrom('logins')
    .selectAll()
    .where('accountId', 'in', overseen)
    .where('state', '=', 'open')
    .where('expiresAt', '>', now.toISOString())
    .execute();
  return {
    sharesStatistics: await isSharing(db, team.salonId),
    members: team.members.map((member) => ({
      ...showMember(member),
      isOwner: Boolean(member.isOwner) || owners.includes(member),
      status: statusOf(member),
      hasOutdatedDevice: logins.some((login) => login.accountId === member.id && isOutdated(login)),
    })),
    requests: requests.map(showOwnRequest),
    offers: await Promise.all(offers.map((offer) => showOffer(db, offer))),
    notices: notices.map((notice) => ({ ...notice, isRead: Boolean(notice.isRead) })),
  };
}
