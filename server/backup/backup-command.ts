import { existsSync } from 'node:fs';
import type { Command } from '../cli/command';
import { explain, OperatorError } from '../operator-error';
import { readBackupArguments } from './arguments';

export default {
  name: 'backup',
  parameters: 'FILE',
  summary: 'Copy the SQLite database to a new file. The server may be running.',
  async run(invocation) {
    const { file, settings } = readBackupArguments(invocation);
    if (existsSync(file)) throw new OperatorError(`${file} exists already. Name a new file.`);
    const { copyDatabase, requireSqliteFile } = await import('./sqlite-files');
    try {
      copyDatabase(requireSqliteFile(settings), file);
    } catch (error) {
      throw explain(`No backup was written to ${file}`, error);
    }
    invocation.print(`The backup is in ${file}`);
  },
} satisfies Command;
