import Database from 'better-sqlite3';
import {
  CamelCasePlugin,
  CompiledQuery,
  Kysely,
  SqliteAdapter,
  SqliteDialect,
  SqliteDriver,
  type DatabaseConnection,
  type SqliteDatabase,
  type SqliteDialectConfig,
} from 'kysely';
import { LRUCache } from 'lru-cache';
import { DEFAULT_WAIT_MS, type Connection } from './connection';
import { createGroupCommit } from './group-commit';
import type { Db, Tables } from './tables';

const MAX_CACHED_STATEMENTS = 300;
/** The library gives each connection 16 MB. A reader drops its pages at every write anyway. */
const READER_CACHE_KIB = 2000;

/** Takes the write lock up front, so that what a transaction has read still holds when it writes. */
class ImmediateDriver extends SqliteDriver {
  hasBegun = false;
  readonly #isInTransaction: () => boolean;

  constructor(config: SqliteDialectConfig, isInTransaction: () => boolean) {
    super(config);
    this.#isInTransaction = isInTransaction;
  }

  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw('begin immediate'));
    this.hasBegun = true;
  }

  override async commitTransaction(connection: DatabaseConnection): Promise<void> {
    this.hasBegun = false;
    await super.commitTransaction(connection);
  }

  override async rollbackTransaction(connection: DatabaseConnection): Promise<void> {
    this.hasBegun = false;
    // After a full disk there is nothing to roll back, and that error would hide the cause.
    if (this.#isInTransaction()) await super.rollbackTransaction(connection);
  }
}

/** Kysely would run migrations outside a transaction, and a crash would leave half of one. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

/** Preparing a short statement costs more than running it. */
function withStatementCache(database: Database.Database): SqliteDatabase {
  const statements = new LRUCache<string, Database.Statement>({
    max: MAX_CACHED_STATEMENTS,
    memoMethod: (text) => database.prepare(text),
  });
  return { close: () => database.close(), prepare: (text) => statements.memo(text) };
}

/** SQLite fails this switch at once, whatever the timeout, while another process is making it. */
function switchToWal(database: Database.Database): void {
  try {
    database.pragma('journal_mode = WAL');
  } catch (error) {
    if (!(error instanceof Database.SqliteError && error.code === 'SQLITE_BUSY')) throw error;
    // A transaction does wait for the lock.
    database.exec('begin immediate; rollback');
    database.pragma('journal_mode = WAL');
  }
}

function openWriter(file: string, waitMs: number): Db {
  const database = new Database(file, { timeout: waitMs });
  switchToWal(database);
  database.pragma('synchronous = FULL');
  database.pragma('foreign_keys = ON');
  database.pragma('secure_delete = ON');
  const statements = withStatementCache(database);
  const prepare: SqliteDatabase['prepare'] = (text) => {
    // After an error such as a full disk, SQLite leaves the transaction by itself. What other
    // changes in it still had to write would then commit, statement by statement.
    if (driver.hasBegun && !database.inTransaction) throw new Error('The transaction was undone');
    return statements.prepare(text);
  };
  const config = { database: { ...statements, prepare } };
  const driver = new ImmediateDriver(config, () => database.inTransaction);
  const dialect = Object.assign(new SqliteDialect(config), {
    createDriver: () => driver,
    createAdapter: () => new TransactionalAdapter(),
  });
  return new Kysely<Tables>({ dialect, plugins: [new CamelCasePlugin()] });
}

function openReader(file: string, waitMs: number): Db {
  const open = async (): Promise<SqliteDatabase> => {
    const database = new Database(file, { readonly: true, timeout: waitMs });
    database.pragma(`cache_size = -${READER_CACHE_KIB}`);
    return withStatementCache(database);
  };
  const dialect = new SqliteDialect({ database: open });
  return new Kysely<Tables>({ dialect, plugins: [new CamelCasePlugin()] });
}

/** Gives up at once if another process reads, such as a backup: later writes overwrite the log. */
async function emptyLog(writer: Db, waitMs: number): Promise<void> {
  const pragma = (text: string) => writer.executeQuery(CompiledQuery.raw(`pragma ${text}`));
  await pragma('busy_timeout = 0');
  try {
    await pragma('wal_checkpoint(truncate)');
  } finally {
    await pragma(`busy_timeout = ${waitMs}`);
  }
}

/** Reads have connections of their own, so that none waits for a long write or a long snapshot. */
export function connectToSqlite(file: string, waitMs = DEFAULT_WAIT_MS): Connection {
  const writer = openWriter(file, waitMs);
  const reader = openReader(file, waitMs);
  const snapshots = openReader(file, waitMs);
  return {
    engine: 'sqlite',
    reader,
    writer,
    snapshot: (read) => snapshots.transaction().execute(read),
    transactInTurn: (change) => writer.transaction().execute(change),
    transactConcurrently: createGroupCommit(writer),
    // An open snapshot needs the old pages, so this waits its turn among those too.
    dropOldPages: () =>
      snapshots
        .connection()
        .execute(() => writer.connection().execute((db) => emptyLog(db, waitMs))),
    async close() {
      // The writer goes last, since it folds the write-ahead log into the file.
      for (const db of [reader, snapshots, writer]) await db.destroy();
    },
  };
}
