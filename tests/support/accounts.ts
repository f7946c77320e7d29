import type { Role } from '@/core/domain/roles';
import { createAccount, type NewAccount } from '@server/identity/accounts/accounts';
import { hashPassword } from '@server/identity/logins/password-hash';
import type { Tx } from '@server/platform/db/tables';

export const PASSWORD = 'rosehip and calendula';
const passwordHash = hashPassword(PASSWORD);
let accountCount = 0;

export interface AccountOptions extends Partial<NewAccount> {
  managedRegionIds?: number[];
  translationLanguages?: string[];
}

/** A consultant is put in the first region, unless `regionId` says otherwise. */
export async function insertAccount(tx: Tx, options: AccountOptions & { role: Role }, now: Date) {
  const { managedRegionIds = [], translationLanguages = [], ...details } = options;
  const first = await tx.selectFrom('regions').select('id').orderBy('id').executeTakeFirst();
  const defaults = {
    email: `${details.role.toLowerCase()}.${++accountCount}@example.com`,
    passwordHash: await passwordHash,
    regionId: details.role.endsWith('ADMIN') ? null : (first?.id ?? null),
  };
  const account = await createAccount(tx, { ...defaults, ...details }, now);
  const accountId = account.id;
  for (const regionId of managedRegionIds) {
    await tx.insertInto('managedRegions').values({ accountId, regionId }).execute();
  }
  for (const locale of translationLanguages) {
    await tx.insertInto('translationLanguages').values({ accountId, locale }).execute();
  }
  return account;
}
