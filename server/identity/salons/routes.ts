import { getSalons, joinSalon, leaveSalon } from '@/core/contract/salons';
import { CONSULTANTS } from '@/core/domain/roles';
import type { Caller } from '@server/platform/access/caller';
import type { Tx } from '@server/platform/db/tables';
import { refuse } from '@server/platform/http/api-error';
import { route } from '@server/platform/http/route';
import type { Account } from '../accounts/accounts';
import { findManaged } from '../people/guards';
import { requireReach } from '../regions/reach';
import { readMembers } from './members';
import { bringInto, takeOut } from './moves';
import { readSalonPage } from './page';

const findConsultant = (tx: Tx, caller: Caller, id: number): Promise<Account> =>
  findManaged(tx, caller, { id, roles: CONSULTANTS });

const listEmails = (accounts: Account[]): string => accounts.map(({ email }) => email).join(', ');

async function join(tx: Tx, caller: Caller, accountIds: number[]): Promise<Account[]> {
  const accounts: Account[] = [];
  for (const id of new Set(accountIds)) accounts.push(await findConsultant(tx, caller, id));
  const { salonId } = accounts[0] ?? refuse('INVALID');
  // Joining opens every member's records, so every member must be the caller's to manage.
  for (const { regionId } of await readMembers(tx, salonId))
    await requireReach(tx, caller, regionId);
  for (const account of accounts) await bringInto(tx, account, salonId);
  return accounts;
}

export const salonRoutes = [
  route(getSalons, ({ services, caller, query }) =>
    services.snapshot((db) => readSalonPage(db, caller, query)),
  ),

  route(joinSalon, async ({ services, caller, body }) => {
    await services.write(
      { username: caller.email, type: 'JOIN_SALON', message: listEmails },
      (tx) => join(tx, caller, body.accountIds),
    );
    return true as const;
  }),

  route(leaveSalon, async ({ services, caller, body }) => {
    await services.write(
      { username: caller.email, type: 'LEAVE_SALON', message: listEmails },
      async (tx) => {
        const account = await findConsultant(tx, caller, body.accountId);
        await takeOut(tx, account);
        return [account];
      },
    );
    return true as const;
  }),
];
