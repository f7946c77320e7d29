import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Logger } from 'pino';
import type { Settings } from '../settings';
import type { Connection } from './connection';
import { migrate } from './migrate';

async function connect({ databaseUrl, dataDir }: Settings, log: Logger): Promise<Connection> {
  if (databaseUrl) return (await import('./postgres')).connectToPostgres(databaseUrl, log);
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  return (await import('./sqlite')).connectToSqlite(join(dataDir, 'mixtura.sqlite'));
}

/** Connects to the database that the settings name, and brings its schema up to date. */
export async function openDatabase(settings: Settings, log: Logger): Promise<Connection> {
  const connection = await connect(settings, log);
  try {
    await migrate(connection);
    return connection;
  } catch (error) {
    await connection.close();
    throw error;
  }
}
