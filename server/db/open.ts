import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Logger } from 'pino';
import { OperatorError } from '../operator-error';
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
  let connection: Connection | undefined;
  try {
    connection = await connect(settings, log);
    await migrate(connection);
    return connection;
  } catch (error) {
    await connection?.close();
    if (error instanceof OperatorError || !(error instanceof Error)) throw error;
    const setting = settings.databaseUrl ? 'DATABASE_URL' : 'DATA_DIR';
    const reason = error.message || ('code' in error ? String(error.code) : error.name);
    throw new OperatorError(`The database that ${setting} names cannot be opened: ${reason}`);
  }
}
