import { clearFactor } from '@server/identity/second-factor/factors';
import { readArguments, type Command } from '@server/platform/cli/command';
import { queueSecondFactorMail } from '@server/platform/mail/queue';
import { OperatorError } from '@server/platform/operator-error';
import { OPERATOR, readEmail, requireAccount } from './account-arguments';
import { withCore } from './with-core';

export const clearSecondFactorCommand: Command = {
  name: 'clear-second-factor',
  parameters: 'EMAIL',
  summary: "Remove an account's second factor and its recovery codes.",
  async run(invocation) {
    const { args } = invocation;
    const email = readEmail(readArguments({ args, allowPositionals: true }).positionals);
    await withCore(invocation, ({ write, now }) =>
      write({ username: OPERATOR, type: 'REMOVE_SECOND_FACTOR', message: email }, async (tx) => {
        const account = await requireAccount(tx, email);
        const hadOne = await clearFactor(tx, account.id);
        if (!hadOne) throw new OperatorError(`${email} has no second factor.`);
        // No job runs in this process. The server's finds the mail at its next round.
        await queueSecondFactorMail(tx, { now, wakeJob: () => undefined }, account);
      }),
    );
    invocation.print(`${email} now signs in with the password alone.`);
  },
};
