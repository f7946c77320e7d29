import {
  ACCOUNT_DELETED,
  DEVICE_LOST,
  logIn,
  logOut,
  refreshLogin,
} from '@/core/contract/authorization';
import { callerOfLogin, findCaller, type Caller } from '@server/platform/access/caller';
import { hashSecret } from '@server/platform/access/secrets';
import type { Db, Row } from '@server/platform/db/tables';
import { flag } from '@server/platform/db/sql';
import { refuse } from '@server/platform/http/api-error';
import { route, type Call } from '@server/platform/http/route';
import { requirePassed, spendCode } from '../second-factor/factors';
import { throttleGuess } from '../throttle/guesses';
import { endLogin, extendLogin, startLogin } from './logins';
import { verifyPassword } from './password-hash';

type Credentials = Pick<Row<'accounts'>, 'id' | 'email' | 'passwordHash'>;

function credentialsOf(db: Db, email: string): Promise<Credentials | undefined> {
  return db
    .selectFrom('accounts')
    .select(['id', 'email', 'passwordHash'])
    .where('email', '=', email)
    .where('enabled', '=', 1)
    .executeTakeFirst();
}

async function isLost(db: Db, refreshTokenHash: string): Promise<boolean> {
  const orphaned = db
    .selectFrom('orphanedLogins')
    .select('refreshTokenHash')
    .where('refreshTokenHash', '=', refreshTokenHash);
  const lost = db
    .selectFrom('logins')
    .select('refreshTokenHash')
    .where('refreshTokenHash', '=', refreshTokenHash)
    .where('state', '=', 'lost');
  return (await lost.unionAll(orphaned).executeTakeFirst()) !== undefined;
}

async function ownLogin({
  services,
  body,
  header,
}: Call<typeof refreshLogin | typeof logOut>): Promise<Caller> {
  const { db, now } = services;
  const caller = body.refreshToken
    ? await callerOfLogin(db, { refreshTokenHash: hashSecret(body.refreshToken) }, now())
    : await findCaller(services, header('Authorization'));
  if (caller) return caller;
  if (await isLost(db, hashSecret(body.refreshToken ?? ''))) refuse('UNAUTHENTICATED', DEVICE_LOST);
  const deleted = db
    .selectFrom('deletedAccounts')
    .select('uid')
    .where('uid', '=', body.uid ?? null);
  return refuse('UNAUTHENTICATED', (await deleted.executeTakeFirst()) && ACCOUNT_DELETED);
}

export const loginRoutes = [
  route(logIn, async ({ services, address, body: { username, password, code } }) => {
    const checked = await credentialsOf(services.db, username);
    const isRight = await throttleGuess(services, { secret: 'password', username, address }, () =>
      verifyPassword(checked?.passwordHash, password),
    );
    // Only who knows the password learns of a second factor, or can guess at it.
    const verdict = isRight && checked && (await spendCode(services, checked, code));
    const { caller, refreshToken } = await services.write(
      { username, attempt: 'LOGIN_ATTEMPT', type: 'LOGIN_SUCCESS' },
      async (tx) => {
        // The password may have been changed while this one was being checked.
        const account = await credentialsOf(tx, username);
        if (!verdict || !account || account.passwordHash !== checked.passwordHash) {
          refuse('UNAUTHENTICATED', 'ERROR_WRONG_CREDENTIALS');
        }
        requirePassed(verdict, 'UNAUTHENTICATED');
        const gaveCode = flag(verdict === 'right');
        return startLogin(tx, services, { accountId: account.id, gaveCode });
      },
    );
    const token = await services.accessTokens.issue(caller);
    return { token, refreshToken, offlineDays: services.settings.offlineDays };
  }),

  route(refreshLogin, async (call) => {
    const { services } = call;
    const caller = await ownLogin(call);
    await services.writeConcurrently(null, (tx) => extendLogin(tx, services, caller.loginId));
    const token = await services.accessTokens.issue(caller);
    return { token, offlineDays: services.settings.offlineDays };
  }),

  route(logOut, async (call) => {
    const { email, loginId } = await ownLogin(call);
    await call.services.writeConcurrently({ username: email, type: 'LOGOUT' }, (tx) =>
      endLogin(tx, loginId),
    );
    return true as const;
  }),
];
