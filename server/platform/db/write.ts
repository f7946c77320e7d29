import type { AuditChange } from '@/core/contract/audit';
import type { AuditType } from '@/core/contract/audit-types';
import { toApiError } from '../http/error-reply';
import type { Connection, Transact } from './connection';
import type { Tx } from './tables';

/** It must hold no password, no token and nothing about a client. */
export interface Audit<Result> {
  /** The e-mail address of whoever acts. */
  username: string;
  /** Commits with the change, or not at all. */
  type: AuditType;
  /** Recorded as well, and even if the write fails. */
  attempt?: AuditType;
  message?: string | ((result: Result) => string);
  changes?: (result: Result) => AuditChange[];
  /** For a write that may turn out to have changed nothing, such as a repeat. */
  unless?: (result: Result) => boolean;
}

/** Gives a write its transaction and its audit event. Housekeeping passes null. Never nest it. */
export type Write = <Result>(
  audit: Audit<Result> | null,
  change: (tx: Tx) => Promise<Result>,
  lockName?: string,
) => Promise<Result>;

export interface Writers {
  /** These run one at a time on both databases, so what one has checked still holds. */
  write: Write;
  /** For frequent writes that are safe to run concurrently: one statement, or under a row's lock. */
  writeConcurrently: Write;
}

export interface AuditEvent {
  username: string;
  type: AuditType;
  message?: string;
  changes?: AuditChange[];
}

export async function recordEvents(tx: Tx, events: AuditEvent[], now: Date): Promise<void> {
  const createdAt = now.toISOString();
  const rows = events.map(({ message = '', changes = [], ...event }) => ({
    ...event,
    message,
    changes: changes.length > 0 ? JSON.stringify(changes) : null,
    createdAt,
  }));
  await tx.insertInto('auditEvents').values(rows).execute();
}

function eventsOf<Result>(audit: Audit<Result>, result: Result): AuditEvent[] {
  const { username, type, attempt } = audit;
  const message = typeof audit.message === 'function' ? audit.message(result) : audit.message;
  const event = { username, type, message, changes: audit.changes?.(result) };
  return attempt ? [{ username, type: attempt, message }, event] : [event];
}

function withAudit(transact: Transact, now: () => Date): Write {
  return async (audit, change, lockName) => {
    if (!audit) return transact(change, lockName);
    try {
      return await transact(async (tx) => {
        const result = await change(tx);
        if (!audit.unless?.(result)) await recordEvents(tx, eventsOf(audit, result), now());
        return result;
      }, lockName);
    } catch (error) {
      // A database that takes no writes would make the caller wait as long again.
      if (audit.attempt && toApiError(error).code !== 'UNAVAILABLE') {
        const message = typeof audit.message === 'string' ? audit.message : '';
        const attempt = { username: audit.username, type: audit.attempt, message };
        await transact((tx) => recordEvents(tx, [attempt], now()));
      }
      throw error;
    }
  };
}

export function createWriters(connection: Connection, now: () => Date): Writers {
  return {
    write: withAudit(connection.transactInTurn, now),
    writeConcurrently: withAudit(connection.transactConcurrently, now),
  };
}
