import type { BodyOf } from '@/core/contract/endpoint';
import {
  getJoinRequests,
  getSalons,
  joinSalon,
  leaveSalon,
  withdrawJoinRequest,
} from '@/core/contract/salons';
import { CONSULTANTS } from '@/core/domain/roles';
import type { Caller } from '@server/platform/access/caller';
import type { Tx } from '@server/platform/db/tables';
import { recordEvents } from '@server/platform/db/write';
import { refuse } from '@server/platform/http/api-error';
import { route } from '@server/platform/http/route';
import type { Account } from '../accounts/accounts';
import { findManaged } from '../people/guards';
import { requireReach } from '../regions/reach';
import { dropRequest } from './invitations';
import { joinOrAsk, leave } from './joining';
import { readMembers } from './members';
import type { Change } from './notices';
import { askedInReach, readAskedJoins, readSalonPage } from './page';

const findConsultant = (tx: Tx, caller: Caller, id: number): Promise<Account> =>
  findManaged(tx, caller, { id, roles: CONSULTANTS });

const emailOf = ({ email }: { email: string }): string => email;

async function joinAll(
  change: Change,
  caller: Caller,
  { accountIds, salonId }: BodyOf<typeof joinSalon>,
): Promise<void> {
  const { tx, services, actor } = change;
  const accounts: Account[] = [];
  for (const id of new Set(accountIds)) accounts.push(await findConsultant(tx, caller, id));
  const [host = refuse('INVALID'), ...others] = accounts;
  if (salonId !== undefined && salonId !== host.salonId) refuse('STALE');
  // Joining opens every member's records, so every member must be the caller's to manage.
  for (const { regionId } of await readMembers(tx, host.salonId))
    await requireReach(tx, caller, regionId);

  const outcomes = { JOIN_SALON: [host], REQUEST_JOIN: [host] };
  for (const account of others) {
    const hasJoined = await joinOrAsk(change, account, host.salonId);
    outcomes[hasJoined ? 'JOIN_SALON' : 'REQUEST_JOIN'].push(account);
  }
  const events = (['JOIN_SALON', 'REQUEST_JOIN'] as const)
    .filter((type) => outcomes[type].length > 1)
    .map((type) => ({ username: actor, type, message: outcomes[type].map(emailOf).join(', ') }));
  await recordEvents(tx, events, services.now());
}

export const salonRoutes = [
  route(getSalons, ({ services, caller, query }) =>
    services.snapshot((db) => readSalonPage(db, caller, query)),
  ),

  route(joinSalon, async ({ services, caller, body }) => {
    await services.write(null, (tx) =>
      joinAll({ tx, services, actor: caller.email }, caller, body),
    );
    return true as const;
  }),

  route(leaveSalon, async ({ services, caller, body }) => {
    const actor = caller.email;
    await services.write<Account>(
      { username: actor, type: 'LEAVE_SALON', message: emailOf },
      async (tx) => {
        const account = await findConsultant(tx, caller, body.accountId);
        await leave({ tx, services, actor }, account);
        return account;
      },
    );
    return true as const;
  }),

  route(getJoinRequests, ({ services, caller }) =>
    services.snapshot((db) => readAskedJoins(db, caller)),
  ),

  route(withdrawJoinRequest, async ({ services, caller, query }) => {
    const actor = caller.email;
    await services.write(
      { username: actor, type: 'DECLINE_JOIN', message: emailOf },
      async (tx) => {
        const request =
          (await askedInReach(tx, caller).where('id', '=', query.id).executeTakeFirst()) ??
          refuse('NOT_FOUND');
        await dropRequest({ tx, services, actor }, request);
        return request;
      },
    );
    return true as const;
  }),
];
