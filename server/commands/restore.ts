import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import Database from 'better-sqlite3';
import { openCore } from '@server/core';
import { copyDatabase, isDamage } from '@server/platform/backup/sqlite-files';
import { sqliteFileIn } from '@server/platform/db/open';
import { OperatorError } from '@server/platform/operator-error';
import type { Settings } from '@server/platform/settings';

const LOCK_WAIT_MS = 30_000;
const LOCK_RETRY_MS = 2;
const ALL_PAGES = 2 ** 31 - 1;

interface Replaced {
  /** Undefined where there was no database. */
  keptAs?: string;
  wasDamaged?: boolean;
}

function findFault(backup: string): string | undefined {
  if (!existsSync(backup)) return 'does not exist';
  const database = new Database(backup, { readonly: true });
  try {
    if (database.pragma('integrity_check', { simple: true }) !== 'ok') return 'is damaged';
    const ours = database.prepare("select 1 from sqlite_schema where name = 'server_state'");
    return ours.get() ? undefined : 'is no backup of Mixtura';
  } catch (error) {
    if (isDamage(error)) return 'is damaged, or no database';
    throw error;
  } finally {
    database.close();
  }
}

function keepPresent(live: string): Replaced {
  if (!existsSync(live)) return {};
  const time = new Date().toISOString().replaceAll(':', '-');
  const keptAs = join(live, '..', `before-restore-${time}.sqlite`);
  try {
    copyDatabase(live, keptAs);
    return { keptAs };
  } catch (error) {
    if (!isDamage(error)) throw error;
    for (const suffix of ['', '-wal', '-shm']) {
      if (existsSync(live + suffix)) renameSync(live + suffix, keptAs + suffix);
    }
    return { keptAs, wasDamaged: true };
  }
}

/** One transaction on the live file, so a running server sees the old data or the new. */
async function overwrite(live: string, staged: string): Promise<void> {
  const source = new Database(staged);
  try {
    const deadline = Date.now() + LOCK_WAIT_MS;
    // While a write holds the lock, the library reports a finished copy of no pages.
    while ((await source.backup(live, { progress: () => ALL_PAGES })).totalPages === 0) {
      if (Date.now() > deadline) throw new Error('the database stays busy. Stop the server first.');
      await setTimeout(LOCK_RETRY_MS);
    }
  } finally {
    source.close();
  }
}

/** The backup is checked and brought up to this release in a copy, before anything is replaced. */
export async function restore(backup: string, settings: Settings): Promise<Replaced> {
  const fault = findFault(backup);
  if (fault) throw new OperatorError(`${backup} ${fault}. Nothing was changed.`);
  mkdirSync(settings.dataDir, { recursive: true, mode: 0o700 });
  const stage = mkdtempSync(join(settings.dataDir, 'restoring-'));
  try {
    copyDatabase(backup, sqliteFileIn(stage));
    await (await openCore({ settings: { ...settings, dataDir: stage } })).close();
    const live = sqliteFileIn(settings.dataDir);
    const replaced = keepPresent(live);
    await overwrite(live, sqliteFileIn(stage));
    return replaced;
  } finally {
    rmSync(stage, { recursive: true, force: true });
  }
}
