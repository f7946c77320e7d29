import type { User } from '@/core/contract/user';
import { toLocale } from '@/core/domain/locale';
import type { Db, Row } from '@server/platform/db/tables';
import { refuse } from '@server/platform/http/api-error';
import { readOwnSalon } from '../salons/own-salon';

/** The user fields that all API replies share. Each is named, so a new column never leaks. */
export function toUser(account: Row<'accounts'>, { accountId, ...pdfInfo }: Row<'pdfInfos'>): User {
  return {
    id: account.id,
    version: account.version,
    email: account.email,
    name: account.name,
    surname: account.surname,
    phoneNo: account.phoneNo,
    companyName: account.companyName,
    customerId: account.customerId,
    preferredLocale: toLocale(account.preferredLocale),
    fallbackLocale: toLocale(account.fallbackLocale),
    enabled: Boolean(account.enabled),
    mustResetPassword: Boolean(account.mustResetPassword),
    pdfUserInfo: { id: accountId, ...pdfInfo },
  };
}

export async function readUser(db: Db, id: number): Promise<User> {
  const account = await db
    .selectFrom('accounts')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirst();
  const pdfInfo = await db
    .selectFrom('pdfInfos')
    .selectAll()
    .where('accountId', '=', id)
    .executeTakeFirst();
  if (!account || !pdfInfo) refuse('NOT_FOUND');
  return { ...toUser(account, pdfInfo), salon: await readOwnSalon(db, id) };
}
