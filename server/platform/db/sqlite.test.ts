import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { connectToSqlite } from './sqlite';

// In a thread of its own, because a connection that waits for a lock blocks this one.
const HOLD_THE_LOCK = `
  const { parentPort, workerData: file } = require('node:worker_threads');
  const database = new (require('better-sqlite3'))(file);
  database.exec('begin immediate');
  parentPort.postMessage('locked');
  setTimeout(() => database.close(), 500);
`;

test('opening a new file waits for another connection that is setting it up', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'mixtura-test-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const file = join(folder, 'new.sqlite');
  const other = new Worker(HOLD_THE_LOCK, { eval: true, workerData: file });
  await once(other, 'message');

  const { writer, close } = connectToSqlite(file);
  const { rows } = await sql`pragma journal_mode`.execute(writer);
  await close();
  expect(rows).toEqual([{ journalMode: 'wal' }]);
});
