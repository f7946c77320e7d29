import { setImmediate } from 'node:timers/promises';
import type { Tx } from '../db/tables';
import type { Core } from '../services';
import type { Job } from './runner';

const HOUR_MS = 60 * 60 * 1000;
/** Unsent work stays on the tablet after its login expires, until the consultant signs in again. */
const KEY_DAYS_PAST_LOGIN = 365;
/** For so long, the device of a login that has run out can still be marked as lost. */
const EXPIRED_LOGIN_DAYS = 60;
const NOTICE_DAYS = 365;
const REFUSED_MAIL_DAYS = 30;
/** The first pruning of an old log may take millions, and no write may last that long. */
const EVENTS_PER_WRITE = 5000;

const daysBefore = ({ now }: Core, days: number): string =>
  new Date(now().getTime() - days * 24 * HOUR_MS).toISOString();

async function pruneExpired(tx: Tx, core: Core): Promise<void> {
  for (const table of ['linkTokens', 'throttles'] as const) {
    await tx.deleteFrom(table).where('expiresAt', '<', daysBefore(core, 0)).execute();
  }
  const logins = tx.deleteFrom('logins').where('state', '!=', 'lost');
  await logins.where('expiresAt', '<', daysBefore(core, EXPIRED_LOGIN_DAYS)).execute();
  await tx
    .deleteFrom('salonNotices')
    .where('createdAt', '<', daysBefore(core, NOTICE_DAYS))
    .execute();
  const oldestKey = daysBefore(core, core.settings.offlineDays + KEY_DAYS_PAST_LOGIN);
  await tx.deleteFrom('idempotencyKeys').where('createdAt', '<', oldestKey).execute();
  const refused = tx.deleteFrom('mailQueue').where('givenUp', '=', 1);
  await refused.where('failedAt', '<', daysBefore(core, REFUSED_MAIL_DAYS)).execute();
}

/** Resolves with whether more may be left. */
async function pruneSomeEvents(tx: Tx, before: string): Promise<boolean> {
  const old = tx.selectFrom('auditEvents').select('id').where('createdAt', '<', before);
  const { numDeletedRows } = await tx
    .deleteFrom('auditEvents')
    .where('id', 'in', old.limit(EVENTS_PER_WRITE))
    .executeTakeFirstOrThrow();
  return numDeletedRows >= EVENTS_PER_WRITE;
}

async function prune(core: Core, closing: AbortSignal): Promise<void> {
  await core.write(null, (tx) => pruneExpired(tx, core));
  const { auditDays } = core.settings;
  if (auditDays === undefined) return;
  const before = daysBefore(core, auditDays);
  while (!closing.aborted && (await core.write(null, (tx) => pruneSomeEvents(tx, before)))) {
    await setImmediate();
  }
}

export const pruneJob: Job = { name: 'prune', everyMs: 6 * HOUR_MS, run: prune };
