import Database from 'better-sqlite3';
import { sql, type Kysely } from 'kysely';
import { MAINTENANCE_WAIT_MS } from '../db/connection';
import { openDatabase } from '../db/open';
import type { Tx } from '../db/tables';
import { createLog } from '../log';
import { OperatorError } from '../operator-error';
import type { Settings } from '../settings';
import { hasSqliteCode, requireSqliteFile } from './sqlite-files';

// Nothing here names a table of the app: both schemas come from the same migrations.

const ROWS_PER_INSERT = 500;
/** Few rows fill the memory where each holds a picture. */
const BYTES_PER_INSERT = 8_000_000;

type AnyRow = Record<string, unknown>;
type AnyDatabase = Kysely<Record<string, AnyRow>>;

/** Only a connection that is alone gets this lock. A server would go on writing to the old file. */
function openAlone(file: string): Database.Database {
  const source = new Database(file, { timeout: 0 });
  try {
    source.pragma('locking_mode = exclusive');
    return source.exec('begin exclusive');
  } catch (error) {
    source.close();
    if (!hasSqliteCode(error, /^SQLITE_BUSY/)) throw error;
    throw new OperatorError('The SQLite database is in use. Stop the server first.');
  }
}

function tablesParentsFirst(source: Database.Database): string[] {
  const names = (query: string, ...values: string[]): string[] =>
    source
      .prepare<string[], string>(query)
      .pluck()
      .all(...values);
  const seen = new Set<string>();
  const withParents = (table: string): string[] => {
    if (seen.has(table)) return [];
    seen.add(table);
    const parents = names('select "table" from pragma_foreign_key_list(?)', table);
    return [...parents.flatMap(withParents), table];
  };
  return names("select name from sqlite_schema where type = 'table'")
    .filter((name) => !/^(sqlite|kysely)_/.test(name))
    .flatMap(withParents);
}

async function copyTable(
  table: string,
  source: Database.Database,
  target: AnyDatabase,
): Promise<number> {
  // A migration may have put rows there, which the source has too.
  await target.deleteFrom(table).execute();
  const waiting: AnyRow[] = [];
  const insert = () => target.insertInto(table).values(waiting.splice(0)).execute();
  let copied = 0;
  let waitingBytes = 0;
  for (const row of source.prepare<[], AnyRow>(`select * from "${table}"`).iterate()) {
    copied++;
    for (const value of Object.values(row))
      if (Buffer.isBuffer(value)) waitingBytes += value.length;
    if (waiting.push(row) < ROWS_PER_INSERT && waitingBytes < BYTES_PER_INSERT) continue;
    await insert();
    waitingBytes = 0;
  }
  if (waiting.length > 0) await insert();
  return copied;
}

/** From SQLite's counters and not from the rows, so that a deleted row's id stays used. */
async function continueIds(source: Database.Database, tx: Tx): Promise<void> {
  const counters = source.prepare<[], { name: string; seq: number }>(
    'select name, seq from sqlite_sequence where seq > 0',
  );
  for (const { name, seq } of counters.all()) {
    await sql`select setval(pg_get_serial_sequence(${name}, 'id'), ${seq})`.execute(tx);
  }
}

async function copyAll(source: Database.Database, tx: Tx): Promise<number> {
  if (await tx.selectFrom('serverState').selectAll().executeTakeFirst()) {
    throw new OperatorError('DATABASE_URL holds an installation already. Name an empty database.');
  }
  const target = tx.withoutPlugins() as unknown as AnyDatabase;
  let rows = 0;
  for (const table of tablesParentsFirst(source)) rows += await copyTable(table, source, target);
  await continueIds(source, tx);
  await sql`analyze`.execute(tx);
  return rows;
}

/** Copies every row in one transaction, and resolves with their number. */
export async function moveToPostgres(settings: Settings): Promise<number> {
  const file = requireSqliteFile(settings);
  const log = createLog(settings);
  await (await openDatabase({ ...settings, databaseUrl: undefined }, log)).close();
  const source = openAlone(file);
  try {
    const target = await openDatabase({ ...settings, databaseWaitMs: MAINTENANCE_WAIT_MS }, log);
    return await target.transactInTurn((tx) => copyAll(source, tx)).finally(target.close);
  } finally {
    source.close();
  }
}
