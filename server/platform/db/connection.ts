import type { Db, Tx } from './tables';

export type Engine = 'sqlite' | 'postgres';

/** Runs a change as a whole or not at all, and resolves once it is durable. */
export type Transact = <Result>(change: (tx: Tx) => Promise<Result>) => Promise<Result>;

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
