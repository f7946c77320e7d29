import { createHash } from 'node:crypto';
import type { Db, Row, Tx } from '@server/platform/db/tables';
import { ApiError } from '@server/platform/http/api-error';

const WINDOW_MS = 15 * 60_000;

export type Counter = Row<'throttles'>;

/** A part of a counter's key. It has a fixed length, and no character that `like` reads. */
export const keyPart = (text: string): string =>
  createHash('sha256').update(text).digest('hex').slice(0, 32);

/** A counter whose window has closed reads as a new one. */
export async function readCounter(db: Db, key: string, now: Date): Promise<Counter> {
  const open = await db
    .selectFrom('throttles')
    .selectAll()
    .where('key', '=', key)
    .where('expiresAt', '>', now.toISOString())
    .executeTakeFirst();
  return open ?? { key, count: 0, expiresAt: new Date(now.getTime() + WINDOW_MS).toISOString() };
}

/** Call it in the `write` that read the counters, so that no other count comes between. */
export async function raiseCounters(tx: Tx, counters: Counter[]): Promise<void> {
  for (const { key, count, expiresAt } of counters) {
    const raised = { count: count + 1, expiresAt };
    await tx
      .insertInto('throttles')
      .values({ key, ...raised })
      .onConflict((conflict) => conflict.column('key').doUpdateSet(raised))
      .execute();
  }
}

export function requireBelow(limit: number, { count, expiresAt }: Counter, now: Date): void {
  if (count < limit) return;
  const seconds = Math.ceil((Date.parse(expiresAt) - now.getTime()) / 1000);
  const minutes = String(Math.ceil(seconds / 60));
  const error = new ApiError('TOO_OFTEN', { translationKey: 'ERROR_THROTTLED', param: minutes });
  error.retryAfterSeconds = seconds;
  throw error;
}
