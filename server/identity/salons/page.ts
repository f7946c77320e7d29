import type { SelectQueryBuilder } from 'kysely';
import type { QueryOf, ReplyOf } from '@/core/contract/endpoint';
import { MAX_PAGE_SIZE } from '@/core/contract/fields';
import type { getJoinRequests, getSalons } from '@/core/contract/salons';
import { CONSULTANTS } from '@/core/domain/roles';
import type { Caller } from '@server/platform/access/caller';
import { matchesSearch } from '@server/platform/db/sql';
import type { Db, Tables } from '@server/platform/db/tables';
import { inReachOf } from '../people/lists';
import type { Member } from './members';
import { showMember, showRequest } from './overview';
import { standingOf, type JoinRequest } from './requests';

/** A salon is found by any of its members whom the caller manages. */
export async function readSalonPage(
  db: Db,
  caller: Caller,
  { pageNo, pageSize, search, size }: QueryOf<typeof getSalons>,
): Promise<ReplyOf<typeof getSalons>> {
  const managed = db
    .selectFrom('accounts')
    .where('role', 'in', CONSULTANTS)
    .where(inReachOf(caller));
  const found = db
    .selectFrom('accounts')
    .select((eb) => ['salonId', eb.fn.countAll<number>().as('headcount')])
    .where('salonId', 'in', managed.where(matchesSearch('searchKey', search)).select('salonId'))
    .groupBy('salonId')
    .having((eb) => eb.fn.countAll(), size === 'one' ? '=' : '>', 1);
  const { count } = await db
    .selectFrom(found.as('found'))
    .select((eb) => eb.fn.countAll<number>().as('count'))
    .executeTakeFirstOrThrow();
  const totalPages = Math.ceil(count / pageSize);
  const rows = await found
    .orderBy('salonId', 'desc')
    .limit(pageSize)
    .offset(pageNo * pageSize)
    .execute();
  if (rows.length === 0) return { salons: [], totalPages };

  const people = await managed
    .select(['id', 'email', 'name', 'surname', 'salonId'])
    .where(
      'salonId',
      'in',
      rows.map(({ salonId }) => salonId),
    )
    .orderBy('email')
    .execute();
  const salons = rows.map(({ salonId: id, headcount }) => {
    const members = people.flatMap(({ salonId, ...member }) => (salonId === id ? member : []));
    return { id, members, otherMembers: headcount - members.length };
  });
  return { salons, totalPages };
}

/** The joins that the back office asked for. What an owner sends is the salon's own affair. */
export function askedInReach(
  db: Db,
  caller: Caller,
): SelectQueryBuilder<Tables, 'joinRequests', JoinRequest> {
  const managed = db.selectFrom('accounts').select('email').where(inReachOf(caller));
  return db
    .selectFrom('joinRequests')
    .selectAll()
    .where('inviterId', 'is', null)
    .where('email', 'in', managed);
}

export async function readAskedJoins(
  db: Db,
  caller: Caller,
): Promise<ReplyOf<typeof getJoinRequests>> {
  const requests = await askedInReach(db, caller)
    .orderBy('id', 'desc')
    .limit(MAX_PAGE_SIZE)
    .execute();
  const managedIn = (salonId: number): Promise<Member[]> =>
    db
      .selectFrom('accounts')
      .selectAll()
      .where('salonId', '=', salonId)
      .where(inReachOf(caller))
      .orderBy('id')
      .execute();
  return Promise.all(
    requests.map(async (request) => ({
      ...showRequest(await standingOf(db, request)),
      members: (await managedIn(request.salonId)).map(showMember),
    })),
  );
}
