import { CamelCasePlugin, Kysely, PostgresDialect, type PostgresPoolClient } from 'kysely';
import pg from 'pg';
import type { Logger } from 'pino';
import type { Db, Tables } from './tables';

/** Lets PostgreSQL report its own timeout, which keeps the connection, before we drop that. */
const ANSWER_GRACE_MS = 1000;

const requiresTls = (url: string): boolean =>
  /[?&]sslmode=require(&|$)/.test(url) && !url.includes('uselibpqcompat=');

export const skipsCertificateCheck = (url: string): boolean =>
  requiresTls(url) && !url.includes('sslrootcert=');

/** `sslmode=require` as psql and pg_dump read it. pg alone would also demand a public certificate. */
const withLibpqMeaning = (url: string): string =>
  requiresTls(url) ? `${url}&uselibpqcompat=true` : url;

/** pg's own `query_timeout` would give the connection back to the pool in mid-transaction. */
function withDeadline(client: pg.PoolClient, deadlineMs: number): PostgresPoolClient {
  let isDropped = false;
  const drop = (): void => {
    isDropped = true;
    void client.end();
  };
  const query = (text: string, values: unknown[]): Promise<pg.QueryResult> => {
    const timer = setTimeout(drop, deadlineMs);
    return client.query(text, values).finally(() => clearTimeout(timer));
  };
  // Kysely's type also covers cursors, which nothing here uses.
  return { query, release: () => client.release(isDropped) } as unknown as PostgresPoolClient;
}

/** A pool in which no wait is longer than about `waitMs`, even if PostgreSQL never answers. */
export function openPool(url: string, log: Logger, waitMs: number): Db {
  // Counts and sums arrive as text unless told otherwise. None of ours nears 2^53.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString: withLibpqMeaning(url),
    types,
    connectionTimeoutMillis: waitMs,
    keepAlive: true,
    keepAliveInitialDelayMillis: waitMs,
  });
  // Without listeners, a restart of the database would end this process too.
  pool.on('error', () => log.warn('An idle database connection was lost'));
  pool.on('connect', (client) => client.on('error', () => undefined));

  // As statements, since a connection pooler refuses them as start-up parameters. The first also
  // bounds the wait for a lock, and the second frees the locks of a server that has frozen.
  const limits = `set statement_timeout = ${waitMs}; set idle_in_transaction_session_timeout = ${2 * waitMs}`;
  const limited = new WeakSet<pg.PoolClient>();

  async function connect(): Promise<PostgresPoolClient> {
    const client = await pool.connect();
    const bounded = withDeadline(client, waitMs + ANSWER_GRACE_MS);
    if (limited.has(client)) return bounded;
    try {
      await bounded.query(limits, []);
    } catch (error) {
      client.release(true);
      throw error;
    }
    limited.add(client);
    return bounded;
  }

  const dialect = new PostgresDialect({ pool: { connect, end: () => pool.end() } });
  return new Kysely<Tables>({ dialect, plugins: [new CamelCasePlugin()] });
}
