import type { QueryOf, ReplyOf } from '@/core/contract/endpoint';
import type { getSalons } from '@/core/contract/salons';
import { CONSULTANTS } from '@/core/domain/roles';
import type { Caller } from '@server/platform/access/caller';
import { matchesSearch } from '@server/platform/db/sql';
import type { Db } from '@server/platform/db/tables';
import { inReachOf } from '../people/lists';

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
