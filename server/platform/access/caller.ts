import { BACK_OFFICE } from '@/core/domain/roles';
import type { Db, Flag, Row } from '../db/tables';
import type { Services } from '../services';
import type { Settings } from '../settings';

const ACCOUNT_COLUMNS = [
  'uid',
  'email',
  'role',
  'salonId',
  'regionId',
  'preferredLocale',
  'fallbackLocale',
  'mustResetPassword',
] as const;

/** Who is calling, as the database has it now and not as the token remembers it. */
export interface Caller extends Pick<Row<'accounts'>, 'id' | (typeof ACCOUNT_COLUMNS)[number]> {
  loginId: string;
  /** When the password was typed. */
  loggedInAt: string;
  gaveCode: Flag;
}

export const lacksRequiredCode = ({ role, gaveCode }: Caller, settings: Settings): boolean =>
  settings.requireSecondFactor && BACK_OFFICE.includes(role) && !gaveCode;

type LoginName = { loginId: string } | { refreshTokenHash: string };

export function callerOfLogin(db: Db, name: LoginName, now: Date): Promise<Caller | undefined> {
  return db
    .selectFrom('logins')
    .innerJoin('accounts', 'accounts.id', 'logins.accountId')
    .select(ACCOUNT_COLUMNS)
    .select(['accounts.id', 'logins.id as loginId', 'logins.createdAt as loggedInAt', 'gaveCode'])
    .where('expiresAt', '>', now.toISOString())
    .where('state', '=', 'open')
    .where('enabled', '=', 1)
    .where((eb) =>
      'loginId' in name
        ? eb('logins.id', '=', name.loginId)
        : eb('refreshTokenHash', '=', name.refreshTokenHash),
    )
    .executeTakeFirst();
}

/** The caller that an `Authorization` header names, if the token and its login are both valid. */
export async function findCaller(
  { db, accessTokens, now }: Services,
  authorization: string | undefined,
): Promise<Caller | undefined> {
  const token = /^Bearer +(\S+)$/i.exec(authorization ?? '')?.[1];
  const loginId = token && (await accessTokens.loginIdOf(token));
  return loginId ? callerOfLogin(db, { loginId }, now()) : undefined;
}
