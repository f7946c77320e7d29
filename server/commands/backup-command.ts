import { existsSync } from 'node:fs';
import { readBackupArguments } from '@server/platform/backup/arguments';
import type { Command } from '@server/platform/cli/command';
import { explain, OperatorError } from '@server/platform/operator-error';

export const backupCommand: Command = {
  name: 'backup',
  parameters: 'FILE',
  summary: 'Copy the SQLite database to a new file. The server may be running.',
  async run(invocation) {
    const { file, settings } = readBackupArguments(invocation);
    if (existsSync(file)) throw new OperatorError(`${file} exists already. Name a new file.`);
    const { copyDatabase, noteBackup, requireSqliteFile } =
      await import('@server/platform/backup/sqlite-files');
    try {
      copyDatabase(requireSqliteFile(settings), file);
    } catch (error) {
      throw explain(`No backup was written to ${file}`, error);
    }
    invocation.print(`The backup is in ${file}`);
    try {
      noteBackup(requireSqliteFile(settings), new Date());
    } catch {
      invocation.print('It is whole, but could not be noted for the status page.');
    }
  },
};
