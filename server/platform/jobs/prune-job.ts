import type { Tx } from '../db/tables';
import type { Core } from '../services';
import type { Job } from './runner';

const HOUR_MS = 60 * 60 * 1000;
/** Unsent work stays on the tablet after its login expires, until the consultant signs in again. */
const KEY_DAYS_PAST_LOGIN = 365;

async function prune(tx: Tx, { now, settings }: Core): Promise<void> {
  const daysAgo = (days: number): string =>
    new Date(now().getTime() - days * 24 * HOUR_MS).toISOString();

  for (const table of ['logins', 'linkTokens', 'throttles'] as const) {
    await tx.deleteFrom(table).where('expiresAt', '<', daysAgo(0)).execute();
  }
  const oldestKey = daysAgo(settings.offlineDays + KEY_DAYS_PAST_LOGIN);
  await tx.deleteFrom('idempotencyKeys').where('createdAt', '<', oldestKey).execute();
  if (settings.auditDays === undefined) return;
  await tx.deleteFrom('auditEvents').where('createdAt', '<', daysAgo(settings.auditDays)).execute();
}

export const pruneJob: Job = {
  name: 'prune',
  everyMs: 6 * HOUR_MS,
  run: (services) => services.write(null, (tx) => prune(tx, services)),
};
