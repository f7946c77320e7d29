import { clearFactor } from '@server/identity/second-factor/factors';
import { readArguments, type Command } from '@server/platform/cli/command';
import { OperatorError } from '@server/platform/operator-error';
import { OPERATOR, readEmail, requireAccountId } from './account-arguments';
import { withCore } from './with-core';

export const clearSecondFactorCommand: Command = {
  name: 'clear-second-factor',
  parameters: 'EMAIL',
  summary: "Remove an account's second factor and its recovery codes.",
  async run(invocation) {
    const { args } = invocation;
    const email = readEmail(readArguments({ args, allowPositionals: true }).positionals);
    await withCore(invocation, ({ write }) =>
      write({ username: OPERATOR, type: 'REMOVE_SECOND_FACTOR', message: email }, async (tx) => {
        const hadOne = await clearFactor(tx, await requireAccountId(tx, email));
        if (!hadOne) throw new OperatorError(`${email} has no second factor.`);
      }),
    );
    invocation.print(`${email} now signs in with the password alone.`);
  },
};
