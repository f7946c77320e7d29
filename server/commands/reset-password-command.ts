import { storeNewPassword } from '@server/identity/passwords/new-password';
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
        await storeNewPassword(tx, await requireAccount(tx, email), passwordHash);
      }),
    );
    invocation.print(`The password was reset.\n  E-mail:   ${email}\n  Password: ${shown}`);
  },
};
