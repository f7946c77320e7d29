import { sql } from 'kysely';
import type { Logger } from 'pino';
import { createFairQueue } from '../work/fair-queue';
import { DEFAULT_WAIT_MS, MAINTENANCE_WAIT_MS, type Connection } from './connection';
import { openPool, skipsCertificateCheck } from './postgres-pool';

/** Any number will do, as long as all servers use the same. */
const WRITE_LOCK = 0x6d697874;

/** Reads have a pool of their own, so that writes which wait for their turn cannot starve them. */
export function connectToPostgres(url: string, log: Logger, waitMs = DEFAULT_WAIT_MS): Connection {
  if (skipsCertificateCheck(url)) {
    log.warn('sslmode=require encrypts, but checks no certificate. verify-full does both');
  }
  const reader = openPool(url, log, waitMs);
  const writer = openPool(url, log, waitMs);
  const migrator = openPool(url, log, Math.max(waitMs, MAINTENANCE_WAIT_MS));
  // Writes that need the same lock wait here, so a lock that is stuck holds one connection.
  const byLock = createFairQueue({ runningPerOwner: 1, waitMs });
  return {
    engine: 'postgres',
    reader,
    writer: migrator,
    snapshot: (read) => reader.transaction().setIsolationLevel('repeatable read').execute(read),
    transactInTurn: (change) =>
      byLock(WRITE_LOCK, () =>
        writer.transaction().execute(async (tx) => {
          await sql`select pg_advisory_xact_lock(${WRITE_LOCK})`.execute(tx);
          return change(tx);
        }),
      ),
    transactConcurrently(change, lockName) {
      const transact = () => writer.transaction().execute(change);
      return lockName === undefined ? transact() : byLock(lockName, transact);
    },
    // Left to autovacuum.
    dropOldPages: () => Promise.resolve(),
    async close() {
      await Promise.all([reader, writer, migrator].map((db) => db.destroy()));
    },
  };
}
