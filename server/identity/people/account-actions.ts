import type { Duties } from '@/core/contract/local-admins';
import type { AccountDetails, ManagedAccount } from '@/core/contract/managed-account';
import { changesBetween, type Changed } from '@server/platform/audit/changes';
import { flag } from '@server/platform/db/sql';
import type { Tx } from '@server/platform/db/tables';
import type { Audit } from '@server/platform/db/write';
import { refuse } from '@server/platform/http/api-error';
import { createOnce, type KeyedCall } from '@server/platform/http/create-once';
import { queueInvitation, withdrawLinks } from '@server/platform/mail/queue';
import { deleteAccount, personSearchKey, type Account } from '../accounts/accounts';
import { endLogins } from '../logins/logins';
import { requireRegion } from '../regions/reach';
import { readMembers } from '../salons/members';
import { tellColleagues } from '../salons/notices';
import { accountFacts } from './account-facts';
import type { Actor } from './actor';
import { setDuties } from './duties';
import { findManaged, requireAnotherAdmin, requireFresh } from './guards';
import { showAccount, type AccountKind } from './kinds';
import { checkedLocales, openAccount } from './opening';

/** Each endpoint's schema lets through only the region or the duties that its kind has. */
interface Form extends AccountDetails, Duties {
  enabled: boolean;
  regionId?: number;
}

interface Change extends Form {
  id: number;
  version?: number | null;
  baseVersion?: number | null;
}

type Columns = Pick<Account, keyof AccountDetails | 'enabled' | 'regionId'>;

async function checkedColumns(tx: Tx, { caller }: Actor, form: Form): Promise<Columns> {
  const { name, surname, phoneNo, companyName, customerId, regionId = null } = form;
  if (regionId !== null) await requireRegion(tx, caller, regionId);
  const locales = await checkedLocales(tx, form);
  return {
    name,
    surname,
    phoneNo,
    companyName,
    customerId,
    regionId,
    enabled: flag(form.enabled),
    ...locales,
  };
}

const emailOf = ({ email }: Account): string => email;

export async function createManaged<Reply>(
  call: KeyedCall & { body: Form & { email: string } },
  kind: AccountKind<Reply>,
): Promise<Reply> {
  const { services, caller, body } = call;
  const audit: Audit<number> = {
    username: caller.email,
    attempt: 'ADMIN_CREATE_NEW_USER',
    type: 'ADMIN_CREATE_NEW_USER_SUCCESS',
    message: body.email,
  };
  const id = await createOnce(call, audit, async (tx) => {
    const columns = await checkedColumns(tx, call, body);
    const account = await openAccount(tx, call, {
      ...columns,
      email: body.email,
      role: kind.roles[0],
    });
    await setDuties(tx, account.id, body);
    return account.id;
  });
  return services.snapshot(async (db) =>
    showAccount(db, kind, await findManaged(db, caller, { id, roles: kind.roles })),
  );
}

/** Its logins end, and the links that were sent to it stop working. */
async function shutOut(tx: Tx, account: Account): Promise<void> {
  await requireAnotherAdmin(tx, account);
  await endLogins(tx, account.id);
  await withdrawLinks(tx, account.id);
}

export async function changeManaged<Reply extends ManagedAccount>(
  call: Actor & { body: Change },
  kind: AccountKind<Reply>,
): Promise<Reply> {
  const { services, caller, body } = call;
  const audit: Audit<Changed<Reply>> = {
    username: caller.email,
    attempt: 'ADMIN_UPDATE_USER_DATA',
    type: 'ADMIN_UPDATE_USER_DATA_SUCCESS',
    message: ({ result }) => result.kokoBaseUser.email,
    changes: ({ changes }) => changes,
  };
  const changed = await services.write(audit, async (tx) => {
    const stored = await findManaged(tx, caller, { id: body.id, roles: kind.roles });
    const columns = await checkedColumns(tx, call, body);
    requireFresh(stored, body.version, body.baseVersion);
    const before = accountFacts(await showAccount(tx, kind, stored));
    if (stored.enabled && !body.enabled) await shutOut(tx, stored);
    await setDuties(tx, stored.id, body);
    const account = await tx
      .updateTable('accounts')
      .set({
        ...columns,
        searchKey: personSearchKey({ ...stored, ...columns }),
        version: stored.version + 1,
      })
      .where('id', '=', stored.id)
      .returningAll()
      .executeTakeFirstOrThrow();
    if (account.enabled !== stored.enabled) {
      const change = { tx, services, actor: caller.email };
      await tellColleagues(change, account, account.enabled ? 'ENABLED' : 'DISABLED');
      if (account.enabled && !account.passwordHash) await queueInvitation(tx, services, account);
    }
    const result = await showAccount(tx, kind, account);
    return { result, changes: changesBetween(before, accountFacts(result)) };
  });
  return changed.result;
}

export async function deleteManaged(
  { services, caller, query }: Actor & { query: { id: number; lastOfSalon?: boolean } },
  { roles }: AccountKind<unknown>,
): Promise<true> {
  const audit: Audit<Account> = {
    username: caller.email,
    type: 'ADMIN_DELETE_USER_DATA',
    message: emailOf,
  };
  await services.write<Account>(audit, async (tx) => {
    const account = await findManaged(tx, caller, { id: query.id, roles });
    await requireAnotherAdmin(tx, account);
    const isLast = (await readMembers(tx, account.salonId)).length === 1;
    if (isLast !== (query.lastOfSalon ?? isLast)) refuse('STALE', 'ERROR_SALON_CHANGED_SINCE');
    await tellColleagues({ tx, services, actor: caller.email }, account, 'DELETED');
    await deleteAccount(tx, account);
    return account;
  });
  return true;
}

export async function forcePasswordChange(
  { services, caller, body }: Actor & { body: { id: number } },
  { roles }: AccountKind<unknown>,
): Promise<true> {
  const audit: Audit<Account> = {
    username: caller.email,
    type: 'FORCE_PASSWORD_CHANGE',
    message: emailOf,
  };
  await services.write<Account>(audit, async (tx) => {
    const account = await findManaged(tx, caller, { id: body.id, roles });
    await tx
      .updateTable('accounts')
      .set({ mustResetPassword: 1 })
      .where('id', '=', account.id)
      .execute();
    await endLogins(tx, account.id);
    return account;
  });
  return true;
}
