import { readArguments, type Command } from '@server/platform/cli/command';
import { withCore } from './with-core';

export const noteBackupCommand: Command = {
  name: 'note-backup',
  parameters: '',
  summary: 'Tell the status page that another tool, such as pg_dump, has just made a backup.',
  async run(invocation) {
    readArguments({ args: invocation.args });
    await withCore(invocation, ({ write, now }) =>
      write(null, (tx) =>
        tx.updateTable('serverState').set({ lastBackupAt: now().toISOString() }).execute(),
      ),
    );
    invocation.print('The backup is noted.');
  },
};
