import type { ManagedAccount } from '@/core/contract/managed-account';
import { personSearchKey } from '@server/identity/accounts/accounts';
import type { Row } from '@server/platform/db/tables';
import type { TestServer } from './server';

export const ENGLISH = { language: 'en', country: 'GB' };
export const POLISH = { language: 'pl', country: 'PL' };
export const LOCALES = { preferredLocale: ENGLISH, fallbackLocale: ENGLISH };

/** The body of a PUT, as the specification's client builds it from a listed account. */
export const changeOf = (account: ManagedAccount, changes: object = {}) => ({
  ...account.kokoBaseUser,
  version: account.version,
  baseVersion: account.kokoBaseUser.version,
  ...changes,
});

/** A candidate whose address is confirmed, unless the details say otherwise. */
export function addCandidate(
  server: TestServer,
  details: Partial<Row<'candidates'>> & { email: string; regionId: number },
) {
  const candidate = {
    name: '',
    surname: '',
    phoneNo: '',
    companyName: '',
    customerId: '',
    preferredLocale: 'en_GB',
    fallbackLocale: 'en_GB',
    emailConfirmed: 1 as const,
    createdAt: new Date().toISOString(),
    ...details,
  };
  return server.services.write(null, (tx) =>
    tx
      .insertInto('candidates')
      .values({ ...candidate, searchKey: personSearchKey(candidate) })
      .returningAll()
      .executeTakeFirstOrThrow(),
  );
}
