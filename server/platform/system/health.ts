import { statfs } from 'node:fs/promises';
import type { Health, Status } from '@/core/contract/system';
import { readVersions } from '../db/versions';
import type { Core } from '../services';

/** Anybody may ask for the health, and must not make the server write more often than this. */
const PROBE_EVERY_MS = 1000;
/** With less, the probe's one page may still fit in SQLite's log, and a save would not. */
const MIN_FREE_BYTES = 4 * 1024 * 1024;

/** The disk that SQLite is on. PostgreSQL's is out of sight. */
export async function readDisk({ settings }: Core): Promise<Status['disk']> {
  if (settings.databaseUrl) return null;
  const { bavail, blocks, bsize } = await statfs(settings.dataDir);
  return { freeBytes: bavail * bsize, totalBytes: blocks * bsize };
}

export function createHealthCheck(core: Core): () => Promise<Health> {
  let wroteAt = -Infinity;
  let running: Promise<Health> | undefined;

  async function probe(): Promise<Health> {
    let fault: Health = 'unreachable';
    try {
      await readVersions(core.db);
      fault = 'writesFail';
      if (((await readDisk(core))?.freeBytes ?? Infinity) < MIN_FREE_BYTES) {
        core.log.error('The disk is full');
        return 'diskFull';
      }
      if (performance.now() - wroteAt < PROBE_EVERY_MS) return 'ok';
      const probedAt = core.now().toISOString();
      await core.write(null, (tx) => tx.updateTable('serverState').set({ probedAt }).execute());
      wroteAt = performance.now();
      return 'ok';
    } catch (err) {
      core.log.error({ err, fault }, 'The health check failed');
      return fault;
    }
  }

  return () => (running ??= probe().finally(() => (running = undefined)));
}
