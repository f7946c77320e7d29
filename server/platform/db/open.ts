import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import type { Logger } from 'pino';
import { explain } from '../operator-error';
import type { Settings } from '../settings';
import type { Connection } from './connection';
import { migrate } from './migrate';

export const sqliteFileIn = (dataDir: string): string => join(dataDir, 'mixtura.sqlite');

async function connect(settings: Settings, log: Logger): Promise<Connection> {
  const { databaseUrl, dataDir, databaseWaitMs: waitMs } = settings;
  if (databaseUrl) return (await import('./postgres')).connectToPostgres(databaseUrl, log, waitMs);
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  return (await import('./sqlite')).connectToSqlite(sqliteFileIn(dataDir), waitMs);
}

/** Connects to the database that the settings name, and brings its schema up to date. */
export async function openDatabase(settings: Settings, log: Logger): Promise<Connection> {
  let connection: Connection | undefined;
  try {
    connection = await connect(settings, log);
    // A database that is out of reach then fails the start soon, and not at a migration's limit.
    if (connection.engine === 'postgres') await sql`select 1`.execute(connection.reader);
    await migrate(connection);
    return connection;
  } catch (error) {
    await connection?.close();
    const setting = settings.databaseUrl ? 'DATABASE_URL' : 'DATA_DIR';
    throw explain(`The database that ${setting} names cannot be opened`, error);
  }
}
