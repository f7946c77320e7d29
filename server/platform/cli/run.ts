import { RELEASE } from '@/core/release';
import { OperatorError } from '../operator-error';
import type { Command, Invocation } from './command';

function help(commands: Command[]): string {
  const usages = commands.map(
    ({ name, parameters, summary }) =>
      `  mixtura ${name} ${parameters}`.trimEnd() + `\n      ${summary}`,
  );
  const settings = 'Settings such as PORT, DATA_DIR and DATABASE_URL are environment variables.';
  return ['Usage:', ...usages, '  mixtura --help | --version', '', settings].join('\n');
}

export async function runCommand(commands: Command[], invocation: Invocation): Promise<void> {
  const { args: given, print } = invocation;
  if (given.includes('--help') || given.includes('-h')) return print(help(commands));
  if (given.includes('--version')) return print(RELEASE);
  const [name = 'serve', ...args] = given;
  const command = commands.find((each) => each.name === name);
  if (!command) throw new OperatorError(`There is no command "${name}".\n\n${help(commands)}`);
  return command.run({ ...invocation, args });
}
