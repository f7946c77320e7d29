import type { AuditType } from '@/contract/audit-types';
import type { Connection } from './connection';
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
  /** For a write that may turn out to have changed nothing, such as a repeat. */
  unless?: (result: Result) => boolean;
}

/** Gives a write its transaction and its audit event. Housekeeping passes null. Never nest it. */
export type Write = <Result>(
  audit: Audit<Result> | null,
  change: (tx: Tx) => Promise<Result>,
) => Promise<Result>;

export interface Writers {
  /** These run one at a time on both databases, so what one has checked still holds. */
  write: Write;
  /** For frequent writes that are safe side by side: one statement, or under a row's lock. */
  writeConcurrently: Write;
}

export interface AuditEvent {
  username: string;
  type: AuditType;
  message?: string;
}

export async function recordEvents(tx: Tx, events: AuditEvent[], now: Date): Promise<void> {
  const createdAt = now.toISOString();
  const rows = events.map(({ message = '', ...event }) => ({ ...event, message, createdAt }));
  await tx.insertInto('auditEvents').values(rows).execute();
}

function eventsOf<Result>(audit: Audit<Result>, result: Result): AuditEvent[] {
  const { username, type, attempt } = audit;
  const message = typeof audit.message === 'function' ? audit.message(result) : audit.message;
  return (attempt ? [attempt, type] : [type]).map((each) => ({ username, type: each, message }));
}

export function createWriters({ writer, takeTurn }: Connection, now: () => Date): Writers {
  const writeConcurrently: Write = async (audit, change) => {
    try {
      return await writer.transaction().execute(async (tx) => {
        const result = await change(tx);
        if (audit && !audit.unless?.(result))
          await recordEvents(tx, eventsOf(audit, result), now());
        return result;
      });
    } catch (error) {
      if (audit?.attempt) {
        const message = typeof audit.message === 'string' ? audit.message : '';
        const attempt = { username: audit.username, type: audit.attempt, message };
        await writer.transaction().execute((tx) => recordEvents(tx, [attempt], now()));
      }
      throw error;
    }
  };

  const write: Write = (audit, change) =>
    writeConcurrently(audit, async (tx) => {
      await takeTurn(tx);
      return change(tx);
    });

  return { write, writeConcurrently };
}
