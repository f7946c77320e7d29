import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Logger } from 'pino';
import { explain } from '../operator-error';
import type { Settings } from '../settings';
import type { Connection } from './connection';
import { migrate } from './migrate';

export const sqliteFileIn = (dataDir: string): string => join(dataDir, 'mixtura.sqlite');

async function connect({ databaseUrl, dataDir }: Settings, log: Logger): Promise<Connection> {
  if (databaseUrl) return (await import('./postgres')).connectToPostgres(databaseUrl, log);
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  return (await import('./sqlite')).connectToSqlite(sqliteFileIn(dataDir));
}

/** Connects to the database that the settings name, and brings its schema up to date. */
export async function openDatabase(settings: Settings, log: Logger): Promise<Connection> {
  let connection: Connection | undefined;
  try {
    connection = await connect(settings, log);
    await migrate(connection);
    return connection;
  } catch (error) {
    await connection?.close();
    const setting = settings.databaseUrl ? 'DATABASE_URL' : 'DATA_DIR';
    throw explain(`The database that ${setting} names cannot be opened`, error);
  }
}
