import { join } from 'node:path';
import { pino } from 'pino';
import type { Engine } from '@server/platform/db/connection';
import { connectToPostgres } from '@server/platform/db/postgres';
import { connectToSqlite } from '@server/platform/db/sqlite';
import { findPrograms, startPostgres } from '../../scripts/postgres.js';
import { createTestDatabase, type TestDatabase } from '../../tests/support/database';
import { closeAtEnd, shared } from './resources';

export const ENGINE_NAMES = { sqlite: 'SQLite', postgres: 'PostgreSQL' };

const postgresUrl = shared(async () => process.env.TEST_DATABASE_URL || (await startPostgres()));

export function availableEngines(): Engine[] {
  if (process.env.TEST_DATABASE_URL || findPrograms()) return ['sqlite', 'postgres'];
  console.log('PostgreSQL is left out. Install it, or set TEST_DATABASE_URL to a running one.');
  return ['sqlite'];
}

export async function createDatabase(engine: Engine) {
  const database = await createTestDatabase(engine === 'postgres' ? await postgresUrl() : '');
  closeAtEnd(() => database.drop());
  return database;
}

/** For filling a database behind its server's back. */
export function connectTo({ env, dataDir }: TestDatabase) {
  const connection = env.DATABASE_URL
    ? connectToPostgres(env.DATABASE_URL, pino())
    : connectToSqlite(join(dataDir, 'mixtura.sqlite'));
  closeAtEnd(connection.close);
  return connection;
}
