import type { Db, Tx } from './tables';

export type Engine = 'sqlite' | 'postgres';

/** All that differs between the two databases. The queries are the same for both. */
export interface Connection {
  engine: Engine;
  /** For single reads. */
  reader: Db;
  /** For transactions that write. */
  writer: Db;
  /** Runs several reads against one state of the database. */
  snapshot: <Result>(read: (db: Db) => Promise<Result>) => Promise<Result>;
  /** Makes this transaction wait for the others that have called it, on any server. */
  takeTurn: (tx: Tx) => Promise<void>;
  close: () => Promise<void>;
}
