import type { Tx } from '@server/platform/db/tables';
import { refuse } from '@server/platform/http/api-error';
import { setPassword, type Account } from '../accounts/accounts';
import { hashPassword } from '../logins/password-hash';
import { forgetGuesses } from '../throttle/guesses';
import { inHashingTurn, type Sender } from '../throttle/hashing-turn';
import { isGuessable } from './guessable';

export function hashNewPassword(sender: Sender, password: string, email: string): Promise<string> {
  if (isGuessable(password, email))
    refuse('INVALID', 'ERROR_PASSWORD_COMMON', { field: 'password' });
  return inHashingTurn(sender, () => hashPassword(password));
}

/** An invitation or reset that still waits would bring a new link to an account that no longer needs one. */
export async function storeNewPassword(
  tx: Tx,
  { id, email }: Pick<Account, 'id' | 'email'>,
  passwordHash: string,
): Promise<void> {
  await setPassword(tx, id, passwordHash);
  await tx
    .deleteFrom('mailQueue')
    .where('accountId', '=', id)
    .where('template', 'in', ['invitation', 'reset'])
    .execute();
  await forgetGuesses(tx, email);
}
