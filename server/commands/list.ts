import type { Command } from '@server/platform/cli/command';
import { backupCommand } from './backup-command';
import { clearSecondFactorCommand } from './clear-second-factor-command';
import { createAccountCommand } from './create-account-command';
import { moveCommand } from './move-command';
import { noteBackupCommand } from './note-backup-command';
import { resetPasswordCommand } from './reset-password-command';
import { restoreCommand } from './restore-command';
import { serveCommand } from './serve-command';

/** The commands of `mixtura`, in the order of its help. */
export const COMMANDS: Command[] = [
  serveCommand,
  createAccountCommand,
  resetPasswordCommand,
  clearSecondFactorCommand,
  backupCommand,
  noteBackupCommand,
  restoreCommand,
  moveCommand,
];
