import { resolve } from 'node:path';
import { readArguments, type Invocation } from '../cli/command';
import { OperatorError } from '../operator-error';
import { readSettings, type Settings } from '../settings';

export function readBackupArguments({ args, env }: Invocation): {
  file: string;
  settings: Settings;
} {
  const [file, ...others] = readArguments({ args, allowPositionals: true }).positionals;
  if (!file || others.length > 0) throw new OperatorError('Give the name of one backup file.');
  const settings = readSettings(env);
  if (settings.databaseUrl) {
    throw new OperatorError('DATABASE_URL is set. For PostgreSQL, use pg_dump and pg_restore.');
  }
  return { file: resolve(file), settings };
}
