import { changePassword, FRESH_LOGIN_SECONDS } from '@/core/contract/passwords';
import { callerOfLogin } from '@server/platform/access/caller';
import { refuse } from '@server/platform/http/api-error';
import { route, type Call } from '@server/platform/http/route';
import { verifyPassword } from '../logins/password-hash';
import { throttleGuess } from '../throttle/guesses';
import { hashNewPassword, storeNewPassword } from './new-password';

type Change = Call<typeof changePassword>;

async function isHerPassword({ services, caller }: Change, password: string): Promise<boolean> {
  const account = await services.db
    .selectFrom('accounts')
    .select('passwordHash')
    .where('id', '=', caller.id)
    .executeTakeFirst();
  return verifyPassword(account?.passwordHash, password);
}

/** Tablets lie unattended, so only a recent login may skip the current password. */
async function requireCurrentPassword(change: Change): Promise<void> {
  const { services, caller, address, body } = change;
  const field = 'currentPassword';
  if (body.currentPassword === '') {
    const ageMs = services.now().getTime() - Date.parse(caller.loggedInAt);
    if (caller.mustResetPassword || ageMs < FRESH_LOGIN_SECONDS * 1000) return;
    refuse('INVALID', 'ERROR_REQUIRED', { field });
  }
  const guess = { secret: 'password', username: caller.email, address } as const;
  const isRight = await throttleGuess(services, guess, () =>
    isHerPassword(change, body.currentPassword),
  );
  if (!isRight) refuse('INVALID', 'ERROR_PASSWORD_WRONG', { field });
}

export const passwordChangeRoutes = [
  route(changePassword, async (change) => {
    const { services, caller, body } = change;
    await requireCurrentPassword(change);
    if (caller.mustResetPassword && (await isHerPassword(change, body.password))) {
      refuse('INVALID', 'ERROR_PASSWORD_UNCHANGED', { field: 'password' });
    }
    const passwordHash = await hashNewPassword(body.password, caller.email);
    await services.write(
      { username: caller.email, type: 'CHANGE_PASSWORD_SUCCESS' },
      async (tx) => {
        // The login may have been ended while this password was being hashed.
        const isSignedIn = await callerOfLogin(tx, { loginId: caller.loginId }, services.now());
        if (!isSignedIn) refuse('UNAUTHENTICATED');
        await storeNewPassword(tx, caller, passwordHash);
      },
    );
    return true as const;
  }),
];
