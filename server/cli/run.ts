import { OperatorError } from '../operator-error';
import { RELEASE } from '../release';
import type { Command, Invocation } from './command';

const COMMANDS = Object.values(
  import.meta.glob<Command>('../*/*-command.ts', { eager: true, import: 'default' }),
);

function help(): string {
  const commands = COMMANDS.map(
    ({ name, parameters, summary }) =>
      `  mixtura ${name} ${parameters}`.trimEnd() + `\n      ${summary}`,
  );
  const settings = 'Settings such as PORT, DATA_DIR and DATABASE_URL are environment variables.';
  return ['Usage:', ...commands, '  mixtura --help | --version', '', settings].join('\n');
}

export async function runCommand(invocation: Invocation): Promise<void> {
  const { args: given, print } = invocation;
  if (given.includes('--help') || given.includes('-h')) return print(help());
  if (given.includes('--version')) return print(RELEASE);
  const [name = 'serve', ...args] = given;
  const command = COMMANDS.find((each) => each.name === name);
  if (!command) throw new OperatorError(`There is no command "${name}".\n\n${help()}`);
  return command.run({ ...invocation, args });
}
