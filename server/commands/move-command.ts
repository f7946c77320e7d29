import { readArguments, type Command } from '@server/platform/cli/command';
import { explain, OperatorError } from '@server/platform/operator-error';
import { readSettings } from '@server/platform/settings';

export const moveCommand: Command = {
  name: 'move-to-postgres',
  parameters: '',
  summary: 'Copy the SQLite database in DATA_DIR into the empty PostgreSQL one at DATABASE_URL.',
  async run({ args, env, print }) {
    readArguments({ args });
    const settings = readSettings(env);
    if (!settings.databaseUrl) {
      throw new OperatorError('DATABASE_URL must name the PostgreSQL database to move to.');
    }
    const { moveToPostgres } = await import('@server/platform/backup/move-to-postgres');
    const rows = await moveToPostgres(settings).catch((error: unknown) => {
      throw explain('Nothing was moved', error);
    });
    print(`Copied ${rows} rows. From now on, start the server with this DATABASE_URL.`);
    print('Give it to every command too, and change your backup job to pg_dump.');
    print(`The SQLite database stays in ${settings.dataDir}. Delete it once all is well.`);
  },
};
