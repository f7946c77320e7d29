import { batched } from '../db/batched';
import type { Db, Row } from '../db/tables';
import type { Services } from '../services';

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
}

type LoginName = { loginId: string } | { refreshTokenHash: string };

function selectCallers(db: Db, now: Date) {
  return db
    .selectFrom('logins')
    .innerJoin('accounts', 'accounts.id', 'logins.accountId')
    .select(ACCOUNT_COLUMNS)
    .select(['accounts.id', 'logins.id as loginId', 'logins.createdAt as loggedInAt'])
    .where('expiresAt', '>', now.toISOString())
    .where('enabled', '=', 1);
}

const readCallers = batched((db, asked: { loginId: string; now: Date }[]) => {
  const latest = new Date(Math.max(...asked.map(({ now }) => now.getTime())));
  const loginIds = asked.map(({ loginId }) => loginId);
  return selectCallers(db, latest).where('logins.id', 'in', loginIds).execute();
});

export async function callerOfLogin(
  db: Db,
  name: LoginName,
  now: Date,
): Promise<Caller | undefined> {
  if ('refreshTokenHash' in name) {
    return selectCallers(db, now)
      .where('refreshTokenHash', '=', name.refreshTokenHash)
      .executeTakeFirst();
  }
  const callers = await readCallers(db, { ...name, now });
  return callers.find(({ loginId }) => loginId === name.loginId);
}

/** The caller that an `Authorization` header names, if her token and her login both hold. */
export async function findCaller(
  { db, accessTokens, now }: Services,
  authorization: string | undefined,
): Promise<Caller | undefined> {
  const token = /^Bearer +(\S+)$/i.exec(authorization ?? '')?.[1];
  const loginId = token && (await accessTokens.loginIdOf(token));
  return loginId ? callerOfLogin(db, { loginId }, now()) : undefined;
}
