import type { Db, Tx } from './tables';

export const DEFAULT_WAIT_MS = 10_000;
/** For migrations and the move to PostgreSQL, whose statements may read a whole table. */
export const MAINTENANCE_WAIT_MS = 10 * 60_000;

export type Engine = 'sqlite' | 'postgres';

/** Runs a change as a whole or not at all, and resolves once it is durable. */
export type Transact = <Result>(
  change: (tx: Tx) => Promise<Result>,
  /** Names the row that the change locks, if many may want it at once. */
  lockName?: string,
) => Promise<Result>;

/** All that differs between the two databases. The queries are the same for both. */
export interface Connection {
  engine: Engine;
  /** For single reads. */
  reader: Db;
  /** For migrations. */
  writer: Db;
  /** Runs several reads against one state of the database. */
  snapshot: <Result>(read: (db: Db) => Promise<Result>) => Promise<Result>;
  /** Serialised: one runs at a time, across all servers. */
  transactInTurn: Transact;
  /** For short changes, which lock what they need. */
  transactConcurrently: Transact;
  /** Removes from the files, as far as the database allows, what was deleted from the tables. */
  dropOldPages: () => Promise<void>;
  close: () => Promise<void>;
}
