import * as v from 'valibot';
import { MAX_PASSWORD_LENGTH } from '@/core/contract/authorization';
import { EmailSchema } from '@/core/contract/fields';
import { MIN_PASSWORD_LENGTH } from '@/core/contract/passwords';
import { generatePassword } from '@server/identity/accounts/generate-password';
import { hashPassword } from '@server/identity/logins/password-hash';
import type { Invocation } from '@server/platform/cli/command';
import type { Db, Row } from '@server/platform/db/tables';
import { OperatorError } from '@server/platform/operator-error';

/** The audit log's name for whoever has the server's shell. */
export const OPERATOR = 'command line';

/** A password is never an argument, which other users of the machine could read. */
export const PASSWORD_OPTION = { 'password-stdin': { type: 'boolean' } } as const;

export function readEmail(positionals: string[]): string {
  const email = v.safeParse(EmailSchema, positionals[0]);
  if (email.success && positionals.length === 1) return email.output;
  throw new OperatorError('Give one e-mail address.');
}

export async function requireAccount(db: Db, email: string): Promise<Row<'accounts'>> {
  const account = await db
    .selectFrom('accounts')
    .selectAll()
    .where('email', '=', email)
    .executeTakeFirst();
  if (!account) throw new OperatorError(`${email} has no account.`);
  return account;
}

export async function choosePassword(
  { readInput }: Invocation,
  options: { 'password-stdin'?: boolean },
): Promise<{ passwordHash: string; shown: string }> {
  if (!options['password-stdin']) {
    const generated = generatePassword();
    return { passwordHash: await hashPassword(generated), shown: generated };
  }
  const given = (await readInput()).replace(/\r?\n$/, '');
  if (given.length < MIN_PASSWORD_LENGTH || given.length > MAX_PASSWORD_LENGTH) {
    throw new OperatorError(
      `The password must have ${MIN_PASSWORD_LENGTH} to ${MAX_PASSWORD_LENGTH} characters.`,
    );
  }
  return { passwordHash: await hashPassword(given), shown: 'as given' };
}
