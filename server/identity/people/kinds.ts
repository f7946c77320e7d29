import type { Consultant } from '@/core/contract/consultants';
import type { LocalAdmin } from '@/core/contract/local-admins';
import type { ManagedAccount } from '@/core/contract/managed-account';
import { CONSULTANTS, type Role } from '@/core/domain/roles';
import type { Db } from '@server/platform/db/tables';
import { refuse } from '@server/platform/http/api-error';
import { readInvitationFailures } from '@server/platform/mail/failed-invitations';
import type { Account } from '../accounts/accounts';
import { toUser } from '../accounts/user';
import { readRegions } from '../regions/regions';
import { readDuties } from './duties';

/** The accounts that one set of routes manages, and how it shows them. */
export interface AccountKind<Reply> {
  /** A new account gets the first. */
  roles: readonly [Role, ...Role[]];
  /** Reads what the accounts with these ids need, and gives the function that shows one. */
  prepare: (db: Db, ids: number[]) => Promise<(account: Account) => Reply>;
}

const PDF_TEXTS = [
  'companyName',
  'companyPhoneNo',
  'email',
  'companyAddressLine1',
  'companyAddressLine2',
  'companyAddressLine3',
] as const;

async function prepareShared(db: Db, ids: number[]): Promise<(account: Account) => ManagedAccount> {
  const pdfInfos = await db
    .selectFrom('pdfInfos')
    .select(['accountId', 'version', ...PDF_TEXTS])
    .where('accountId', 'in', ids)
    .execute();
  const withColleagues = await db
    .selectFrom('accounts')
    .innerJoin('accounts as colleagues', 'colleagues.salonId', 'accounts.salonId')
    .select('accounts.id')
    .distinct()
    .where('accounts.id', 'in', ids)
    .whereRef('colleagues.id', '!=', 'accounts.id')
    .execute();
  const failures = await readInvitationFailures(db, ids);

  return (account) => {
    const pdfInfo =
      pdfInfos.find(({ accountId }) => accountId === account.id) ?? refuse('NOT_FOUND');
    return {
      id: account.id,
      kokoBaseUser: toUser(account, { ...pdfInfo, logo: null }),
      enabled: Boolean(account.enabled),
      credentialsNonExpired: !account.mustResetPassword,
      version: account.version,
      invited: account.passwordHash === null,
      mailFailure: account.passwordHash === null ? failures.get(account.id) : undefined,
      lastOfSalon: !withColleagues.some(({ id }) => id === account.id),
    };
  };
}

export const ADMIN_ACCOUNTS: AccountKind<ManagedAccount> = {
  roles: ['ADMIN'],
  prepare: prepareShared,
};

export const LOCAL_ADMIN_ACCOUNTS: AccountKind<LocalAdmin> = {
  roles: ['LOCAL_ADMIN'],
  async prepare(db, ids) {
    const show = await prepareShared(db, ids);
    const dutiesOf = await readDuties(db, ids);
    return (account) => ({ ...show(account), ...dutiesOf(account.id) });
  },
};

export const CONSULTANT_ACCOUNTS: AccountKind<Consultant> = {
  roles: CONSULTANTS,
  async prepare(db, ids) {
    const show = await prepareShared(db, ids);
    const regions = await readRegions(db);
    return (account) => ({
      ...show(account),
      region: regions.find(({ id }) => id === account.regionId) ?? null,
    });
  },
};

export async function showAccounts<Reply>(
  db: Db,
  kind: AccountKind<Reply>,
  accounts: Account[],
): Promise<Reply[]> {
  if (accounts.length === 0) return [];
  const ids = accounts.map(({ id }) => id);
  return accounts.map(await kind.prepare(db, ids));
}

export async function showAccount<Reply>(
  db: Db,
  kind: AccountKind<Reply>,
  account: Account,
): Promise<Reply> {
  const show = await kind.prepare(db, [account.id]);
  return show(account);
}
