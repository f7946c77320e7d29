import { expressionBuilder, type Expression, type SqlBool } from 'kysely';
import type { Candidate, getCandidates } from '@/core/contract/candidates';
import type { ReplyOf } from '@/core/contract/endpoint';
import type { PeopleQuery } from '@/core/contract/managed-account';
import { toLocale } from '@/core/domain/locale';
import type { Caller } from '@server/platform/access/caller';
import { matchesSearch } from '@server/platform/db/sql';
import type { Tables } from '@server/platform/db/tables';
import { INVITER, type InvitedCandidate } from '../registration/candidates';
import type { Actor } from './actor';
import { showAccounts, type AccountKind } from './kinds';

const eb = expressionBuilder<Tables, 'accounts' | 'candidates'>();
const COUNT = eb.fn.countAll<number>().as('count');
const IS_READY = eb('emailConfirmed', '=', 1).or(INVITER, 'is not', null);

/** Holds for the accounts or the candidates in the caller's regions. */
export function inReachOf({ id, role }: Caller): Expression<SqlBool> {
  if (role === 'ADMIN') return eb.and([]);
  const managed = eb
    .selectFrom('managedRegions')
    .select('managedRegions.regionId')
    .where('accountId', '=', id);
  return eb('regionId', 'in', managed);
}

const matches = ({ id, regionId, search }: PeopleQuery): Expression<SqlBool> =>
  eb.and([eb.and({ id, regionId }), matchesSearch('searchKey', search)]);

export function pageAccounts<Reply>(
  { services, caller, query }: Actor & { query: PeopleQuery },
  kind: AccountKind<Reply>,
): Promise<{ accounts: Reply[]; totalPages: number }> {
  const { pageNo, pageSize } = query;
  return services.snapshot(async (db) => {
    const found = db
      .selectFrom('accounts')
      .where('role', 'in', kind.roles)
      .where(inReachOf(caller))
      .where(matches(query));
    const { count } = await found.select(COUNT).executeTakeFirstOrThrow();
    const rows = await found
      .selectAll()
      .orderBy('id', 'desc')
      .limit(pageSize)
      .offset(pageNo * pageSize)
      .execute();
    return {
      accounts: await showAccounts(db, kind, rows),
      totalPages: Math.ceil(count / pageSize),
    };
  });
}

const toCandidate = (row: InvitedCandidate): Candidate => ({
  id: row.id,
  version: row.version,
  email: row.email,
  emailConfirmed: Boolean(row.emailConfirmed),
  // No application is stored without both. Whom an owner proposed has not applied.
  termsConfirmed: !row.invitedBy,
  privacyPolicyConfirmed: !row.invitedBy,
  invitedBy: row.inviter ?? undefined,
  name: row.name,
  surname: row.surname,
  phoneNo: row.phoneNo,
  companyName: row.companyName,
  customerId: row.customerId,
  preferredLocale: toLocale(row.preferredLocale),
  fallbackLocale: toLocale(row.fallbackLocale),
  regionId: row.regionId,
  createdDate: row.createdAt,
});

export function pageCandidates({
  services,
  caller,
  query,
}: Actor & { query: PeopleQuery }): Promise<ReplyOf<typeof getCandidates>> {
  const { pageNo, pageSize } = query;
  return services.snapshot(async (db) => {
    const inReach = db.selectFrom('candidates').where(inReachOf(caller));
    const waiting = await inReach.where(IS_READY).select(COUNT).executeTakeFirstOrThrow();
    const found = inReach.where(matches(query));
    const { count } = await found.select(COUNT).executeTakeFirstOrThrow();
    const rows = await found
      .selectAll()
      .select(INVITER.as('inviter'))
      .orderBy(IS_READY, 'desc')
      .orderBy('id')
      .limit(pageSize)
      .offset(pageNo * pageSize)
      .execute();
    return {
      candidates: rows.map(toCandidate),
      totalPages: Math.ceil(count / pageSize),
      waiting: waiting.count,
    };
  });
}
