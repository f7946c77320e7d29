import { existsSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import Database from 'better-sqlite3';
import { sqliteFileIn } from '../db/open';
import { OperatorError } from '../operator-error';
import type { Settings } from '../settings';

export const hasSqliteCode = (error: unknown, code: RegExp): boolean =>
  error instanceof Database.SqliteError && code.test(error.code);

export const isDamage = (error: unknown): boolean =>
  hasSqliteCode(error, /^SQLITE_(CORRUPT|NOTADB)/);

export function requireSqliteFile({ dataDir }: Settings): string {
  const file = sqliteFileIn(dataDir);
  if (existsSync(file)) return file;
  throw new OperatorError(`DATA_DIR holds no database: there is no ${file}.`);
}

/**
 * Copies one state of a database, while others go on writing to it. The copy holds no deleted data,
 * only its owner can read it, and it gets its name only once it is whole.
 */
export function copyDatabase(from: string, to: string): void {
  const part = `${to}.part`;
  const source = new Database(from, { readonly: true });
  try {
    writeFileSync(part, '', { mode: 0o600 });
    source.prepare('vacuum into ?').run(part);
    renameSync(part, to);
  } finally {
    source.close();
    rmSync(part, { force: true });
  }
}

/** It migrates nothing: a backup before an upgrade must leave the older release's schema alone. */
export function noteBackup(file: string, time: Date): void {
  const database = new Database(file);
  try {
    database.prepare('update server_state set last_backup_at = ?').run(time.toISOString());
  } finally {
    database.close();
  }
}
