import { randomUUID } from 'node:crypto';
import { FINAL_FALLBACK } from '@/core/domain/locale';
import { searchKeyOf } from '@/core/domain/search';
import type { Row, Tx } from '@server/platform/db/tables';
import { refuse } from '@server/platform/http/api-error';
import { endLogins } from '../logins/logins';
import { createSalon } from '../salons/membership';

export type Account = Row<'accounts'>;

const SEARCHED = ['email', 'name', 'surname', 'companyName', 'customerId', 'phoneNo'] as const;
type Searched = Pick<Account, (typeof SEARCHED)[number]>;

/** The `searchKey` of an account or a candidate. Set it whenever one of these details changes. */
export const personSearchKey = (person: Searched): string =>
  searchKeyOf(SEARCHED.map((detail) => person[detail]).join('\n'));

const DEFAULTS = {
  name: '',
  surname: '',
  phoneNo: '',
  companyName: '',
  customerId: '',
  preferredLocale: FINAL_FALLBACK,
  fallbackLocale: FINAL_FALLBACK,
  regionId: null,
  passwordHash: null,
  mustResetPassword: 0,
  enabled: 1,
} as const;

export type NewAccount = Pick<Account, 'email' | 'role'> &
  Partial<Pick<Account, keyof typeof DEFAULTS>>;

/** Refuses an address that has an account. An application under it could never be accepted, and ends. */
export async function claimAddress(tx: Tx, email: string): Promise<void> {
  const taken = await tx
    .selectFrom('accounts')
    .select('id')
    .where('email', '=', email)
    .executeTakeFirst();
  if (taken) refuse('DUPLICATE', 'ERROR_EMAIL_TAKEN', { field: 'email' });
  await tx.deleteFrom('candidates').where('email', '=', email).execute();
}

/** Creates an account as a salon of one. A detail is either given or left out, never undefined. */
export async function createAccount(tx: Tx, given: NewAccount, now: Date): Promise<Account> {
  await claimAddress(tx, given.email);
  const salon = await createSalon(tx);
  const details = { ...DEFAULTS, ...given };
  const account = await tx
    .insertInto('accounts')
    .values({
      ...details,
      uid: randomUUID(),
      salonId: salon.id,
      searchKey: personSearchKey(details),
      createdAt: now.toISOString(),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await tx.insertInto('pdfInfos').values({ accountId: account.id }).execute();
  return account;
}

/** A new password ends every login, lifts a forced change, and voids the links that set one. */
export async function setPassword(tx: Tx, accountId: number, passwordHash: string): Promise<void> {
  await tx
    .updateTable('accounts')
    .set({ passwordHash, mustResetPassword: 0 })
    .where('id', '=', accountId)
    .execute();
  await tx.deleteFrom('linkTokens').where('accountId', '=', accountId).execute();
  await endLogins(tx, accountId);
}

/** A salon's last account takes the salon's records with it. */
export async function deleteAccount(
  tx: Tx,
  { id, salonId, email }: Pick<Account, 'id' | 'salonId' | 'email'>,
): Promise<void> {
  // A later account with this address may be someone else's.
  await tx.deleteFrom('joinRequests').where('email', '=', email).execute();
  const lost = await tx
    .selectFrom('logins')
    .select('refreshTokenHash')
    .where('accountId', '=', id)
    .where('state', '=', 'lost')
    .execute();
  if (lost.length > 0) await tx.insertInto('orphanedLogins').values(lost).execute();
  const deleted = await tx.deleteFrom('accounts').where('id', '=', id).returning('uid').execute();
  if (deleted.length > 0) await tx.insertInto('deletedAccounts').values(deleted).execute();
  const colleagues = tx.selectFrom('accounts').select('id').where('salonId', '=', salonId);
  await tx
    .deleteFrom('salons')
    .where('id', '=', salonId)
    .where((eb) => eb.not(eb.exists(colleagues)))
    .execute();
}
