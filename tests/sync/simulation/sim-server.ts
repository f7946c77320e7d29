import { copyFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { hash } from '@node-rs/argon2';
import Database from 'better-sqlite3';
import { createTestDatabase } from '../../support/database';
import { TEST_REGISTRY } from '../../support/record-types';
import { PASSWORD, startTestServer } from '../../support/server';

/** A hash names its own cost, so a cheap one makes the many logins quick. */
const passwordHash = hash(PASSWORD, { memoryCost: 8, timeCost: 1, parallelism: 1 });

/** The real server on SQLite, which can be restarted, backed up and restored. */
export async function startSimServer() {
  const database = await createTestDatabase('');
  const file = join(database.dataDir, 'mixtura.sqlite');
  const backup = join(database.dataDir, 'backup.sqlite');
  async function start() {
    const server = await startTestServer({
      database,
      env: { SAMPLE_CATALOGUE: 'false' },
      recordTypes: TEST_REGISTRY,
    });
    await server.runJobs();
    return server;
  }
  let running = await start();
  let clockOffsetMs = 0;

  async function restart(whileStopped?: () => Promise<unknown>) {
    await running.close();
    await whileStopped?.();
    running = await start();
    running.advanceClock(clockOffsetMs);
  }

  return {
    /** It changes with each restart. */
    get running() {
      return running;
    },
    addConsultant: async () => running.addAccount('APP_USER', { passwordHash: await passwordHash }),
    advanceClock(milliseconds: number) {
      clockOffsetMs += milliseconds;
      running.advanceClock(milliseconds);
    },
    restart: () => restart(),
    async backUp() {
      await rm(backup, { force: true });
      const source = new Database(file, { readonly: true });
      await source.backup(backup);
      source.close();
    },
    restore: () =>
      restart(async () => {
        await rm(`${file}-wal`, { force: true });
        await copyFile(backup, file);
      }),
    async close() {
      await running.close();
      await database.drop();
    },
  };
}

export type SimServer = Awaited<ReturnType<typeof startSimServer>>;
