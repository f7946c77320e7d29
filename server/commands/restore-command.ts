import { readBackupArguments } from '@server/platform/backup/arguments';
import type { Command } from '@server/platform/cli/command';
import { explain } from '@server/platform/operator-error';

export const restoreCommand: Command = {
  name: 'restore',
  parameters: 'FILE',
  summary: 'Replace the SQLite database with a backup, and keep a copy. The server may be running.',
  async run(invocation) {
    const { file, settings } = readBackupArguments(invocation);
    const { restore } = await import('./restore');
    const { keptAs, wasDamaged } = await restore(file, settings).catch((error: unknown) => {
      throw explain(`${file} was not restored`, error);
    });
    invocation.print(`Restored ${file}. Tablets send what it lacks at their next sync.`);
    if (keptAs) invocation.print(`The database that it replaced is in ${keptAs}`);
    if (wasDamaged) invocation.print('That one was damaged. If a server is running, restart it.');
  },
};
