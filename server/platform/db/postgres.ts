import { CamelCasePlugin, Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import type { Logger } from 'pino';
import type { Connection } from './connection';
import type { Db, Tables } from './tables';

const CONNECT_TIMEOUT_MS = 10_000;
/** Any number will do, as long as all servers use the same. */
const WRITE_LOCK = 0x6d697874;

function openPool(connectionString: string, log: Logger): Db {
  // Counts and sums arrive as text unless told otherwise. None of ours nears 2^53.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString,
    types,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
  });
  // Without listeners, a restart of the database would end this process too.
  pool.on('error', () => log.warn('An idle database connection was lost'));
  pool.on('connect', (client) => client.on('error', () => undefined));
  const dialect = new PostgresDialect({ pool });
  return new Kysely<Tables>({ dialect, plugins: [new CamelCasePlugin()] });
}

/** Reads have a pool of their own, so that writes which wait for their turn cannot starve them. */
export function connectToPostgres(url: string, log: Logger): Connection {
  const reader = openPool(url, log);
  const writer = openPool(url, log);
  return {
    engine: 'postgres',
    reader,
    writer,
    snapshot: (read) => reader.transaction().setIsolationLevel('repeatable read').execute(read),
    transactInTurn: (change) =>
      writer.transaction().execute(async (tx) => {
        await sql`select pg_advisory_xact_lock(${WRITE_LOCK})`.execute(tx);
        return change(tx);
      }),
    transactConcurrently: (change) => writer.transaction().execute(change),
    // Left to autovacuum.
    dropOldPages: () => Promise.resolve(),
    async close() {
      await Promise.all([reader.destroy(), writer.destroy()]);
    },
  };
}
