import { FRESH_LOGIN_SECONDS } from '@/core/contract/passwords';
import type { Caller } from '@server/platform/access/caller';
import { refuse } from '@server/platform/http/api-error';
import type { Services } from '@server/platform/services';
import { verifyPassword } from '../logins/password-hash';
import { throttleGuess } from '../throttle/guesses';

interface Change {
  services: Services;
  caller: Caller;
  address: string;
  body: { currentPassword: string };
}

export const isFreshLogin = ({ services, caller }: Change): boolean =>
  services.now().getTime() - Date.parse(caller.loggedInAt) < FRESH_LOGIN_SECONDS * 1000;

export async function isOwnPassword(
  { services, caller }: Change,
  password: string,
): Promise<boolean> {
  const account = await services.db
    .selectFrom('accounts')
    .select('passwordHash')
    .where('id', '=', caller.id)
    .executeTakeFirst();
  return verifyPassword(account?.passwordHash, password);
}

/** Tablets lie unattended, so only a recent login may skip the current password. */
export async function requireCurrentPassword(change: Change): Promise<void> {
  const { services, caller, address, body } = change;
  const field = 'currentPassword';
  if (body.currentPassword === '') {
    if (caller.mustResetPassword || isFreshLogin(change)) return;
    refuse('INVALID', 'ERROR_REQUIRED', { field });
  }
  const guess = { secret: 'password', username: caller.email, address } as const;
  const isRight = await throttleGuess(services, guess, () =>
    isOwnPassword(change, body.currentPassword),
  );
  if (!isRight) refuse('INVALID', 'ERROR_PASSWORD_WRONG', { field });
}
