import type { LocalePair } from '@/core/contract/person';
import { toLocaleKey } from '@/core/domain/locale';
import type { Db, Tx } from '@server/platform/db/tables';
import { recordEvents } from '@server/platform/db/write';
import { requireLanguages } from '@server/platform/i18n/languages';
import { queueInvitation } from '@server/platform/mail/queue';
import { createAccount, type Account, type NewAccount } from '../accounts/accounts';
import type { Actor } from './actor';

/** The pair as it is stored. Both must be system languages. */
export async function checkedLocales(
  db: Db,
  pair: LocalePair,
): Promise<Pick<Account, keyof LocalePair>> {
  const keys = {
    preferredLocale: toLocaleKey(pair.preferredLocale),
    fallbackLocale: toLocaleKey(pair.fallbackLocale),
  };
  await requireLanguages(db, keys);
  return keys;
}

/** Creates an account without a password, and invites its owner as soon as it is enabled. */
export async function openAccount(
  tx: Tx,
  { services, caller }: Actor,
  details: NewAccount,
): Promise<Account> {
  const account = await createAccount(tx, { ...details, mustResetPassword: 1 }, services.now());
  if (account.enabled) await queueInvitation(tx, services, account);
  const type = account.role === 'APP_USER' ? 'CREATE_USER' : 'CREATE_ADMIN';
  const message = `${account.email} (${account.role})`;
  await recordEvents(tx, [{ username: caller.email, type, message }], services.now());
  return account;
}
