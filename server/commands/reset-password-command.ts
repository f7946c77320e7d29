import { setPassword } from '@server/identity/accounts/accounts';
import { readArguments, type Command } from '@server/platform/cli/command';
import {
  choosePassword,
  OPERATOR,
  PASSWORD_OPTION,
  readEmail,
  requireAccount,
} from './account-arguments';
import { withCore } from './with-core';

export const resetPasswordCommand: Command = {
  name: 'reset-password',
  parameters: 'EMAIL [--password-stdin]',
  summary: 'Give an account a new password, print it, and end its logins.',
  async run(invocation) {
    const { args } = invocation;
    const given = readArguments({ args, allowPositionals: true, options: PASSWORD_OPTION });
    const email = readEmail(given.positionals);
    const { passwordHash, shown } = await choosePassword(invocation, given.values);

    await withCore(invocation, ({ write }) =>
      write({ username: OPERATOR, type: 'PASSWORD_RESET_SUCCESS', message: email }, async (tx) => {
        const { id } = await requireAccount(tx, email);
        await setPassword(tx, id, passwordHash);
      }),
    );
    invocation.print(`The password was reset.\n  E-mail:   ${email}\n  Password: ${shown}`);
  },
};
