import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import pg from 'pg';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { logIn } from '@/core/contract/authorization';
import { saveFormula } from '@/core/contract/formulas';
import { getHealth } from '@/core/contract/system';
import { openPool } from '@server/platform/db/postgres-pool';
import { toApiError } from '@server/platform/http/error-reply';
import { writeUnderSalonLock } from '@server/records/feed/salon-write';
import { findPrograms, launchPostgres } from '../../scripts/postgres.js';
import { keyedSave } from '../support/formulas';
import { createHttpClient } from '../support/http-client';
import { PASSWORD, startTestServer } from '../support/server';
import { readOwnFormulas } from './support/formulas';
import {
  ADMIN_EMAIL,
  createInstallation,
  ON_POSTGRES,
  signInAsAdmin,
} from './support/installation';

// No test is timed. Each fault lasts until its 503 has come, so a wait without a limit would hang.
// That the limits are the stated ones is read from PostgreSQL, and played on a fake clock.

const SHORT_WAIT = { DATABASE_WAIT_SECONDS: '2' };
const TO_FREEZE = { DATABASE_WAIT_SECONDS: '3', PGAPPNAME: 'frozen' };
const PATIENTLY = { timeout: 60_000 };
const LOGIN = { body: { username: ADMIN_EMAIL, password: PASSWORD } };
const WRITE_LOCK = 0x6d697874;
/** More than a pool has connections. */
const COLLEAGUES_SAVES = 12;

async function connect(url: string) {
  const session = new pg.Client(url);
  await session.connect();
  session.on('error', () => undefined);
  onTestFinished(() => session.end());
  return session;
}

const statusOf = async (reply: Promise<{ status: number }>) => (await reply).status;

/** Stops a server at the moment when it gets the lock that `take` holds until then. */
async function freezeHolding(
  url: string,
  pid: number,
  take: string,
  request: () => Promise<unknown>,
) {
  const session = await connect(url);
  await session.query(`begin; ${take}`);
  const answered = request();
  // By name, since a background job of the other server may wait for the lock too.
  const blocked = `select from pg_stat_activity where datname = current_database()
    and application_name = '${TO_FREEZE.PGAPPNAME}' and wait_event_type = 'Lock'`;
  const watcher = await connect(url);
  await expect
    .poll(async () => (await watcher.query(blocked)).rowCount, PATIENTLY)
    .toBeGreaterThan(0);
  process.kill(pid, 'SIGSTOP');
  await session.query('commit');
  return { answered };
}

describe.runIf(ON_POSTGRES)('on PostgreSQL', () => {
  test('a statement may take the set time, and a frozen server keeps its locks for twice that', async () => {
    const server = await startTestServer({ env: { DATABASE_WAIT_SECONDS: '7' } });
    onTestFinished(() => server.close());
    const limits = sql`select current_setting('statement_timeout') as statement,
      current_setting('idle_in_transaction_session_timeout') as locks`;
    const { rows } = await server.services.write(null, (tx) => limits.execute(tx));
    expect(rows).toEqual([{ statement: '7s', locks: '14s' }]);
    expect((await limits.execute(server.db)).rows).toEqual(rows);
  });

  test('a PostgreSQL that stays silent is given up one second after the set time', async () => {
    const server = await startTestServer();
    onTestFinished(() => server.close());
    const url = server.database.env.DATABASE_URL;
    const session = await connect(url);
    await session.query('select pg_advisory_lock(1)');
    // So long that PostgreSQL's own timeout, on the real clock, never comes.
    const waitMs = 3_600_000;
    const pool = openPool(url, server.services.log, waitMs);
    onTestFinished(() => pool.destroy());

    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => void vi.useRealTimers());
    const outcome = sql`select pg_advisory_lock(1)`.execute(pool).catch(toApiError);
    const waiting = `select from pg_locks where locktype = 'advisory' and objid = 1 and not granted`;
    while (!(await session.query(waiting)).rowCount);
    vi.advanceTimersByTime(waitMs + 1000);
    expect(await outcome).toMatchObject({ code: 'UNAVAILABLE' });
  });

  test("a server that freezes in a salon's save holds up only that salon, for a while", async () => {
    const { start, env } = await createInstallation();
    const frozen = await start(TO_FREEZE);
    const healthy = await start({ DATABASE_WAIT_SECONDS: '1' });
    const toFrozen = await signInAsAdmin(frozen.url);
    const toHealthy = createHttpClient(healthy.url, toFrozen.token);
    const saved = [await toFrozen.call(saveFormula, keyedSave())];

    const save = keyedSave();
    const { answered } = await freezeHolding(
      env.DATABASE_URL,
      frozen.pid,
      'select from salons for update',
      () => statusOf(toFrozen.send(saveFormula, save)),
    );
    expect(await statusOf(toHealthy.send(saveFormula, save))).toBe(503);
    await toHealthy.call(logIn, LOGIN);

    await expect.poll(() => statusOf(toHealthy.send(saveFormula, save)), PATIENTLY).toBe(200);
    process.kill(frozen.pid, 'SIGCONT');
    expect(await answered).toBe(503);
    saved.push(await toFrozen.call(saveFormula, save));
    expect(await readOwnFormulas(toHealthy)).toEqual(saved);
  });

  test("a server that freezes in a login fails the other's logins and health, for a while", async () => {
    const { start, env } = await createInstallation();
    const frozen = await start(TO_FREEZE);
    const healthy = createHttpClient((await start({ DATABASE_WAIT_SECONDS: '1' })).url);
    await freezeHolding(
      env.DATABASE_URL,
      frozen.pid,
      `select pg_advisory_xact_lock(${WRITE_LOCK})`,
      () =>
        createHttpClient(frozen.url)
          .send(logIn, LOGIN)
          .catch(() => undefined),
    );
    const replies = [healthy.send(getHealth), healthy.send(logIn, LOGIN)];
    expect(await Promise.all(replies.map(statusOf))).toEqual([503, 503]);
    await expect.poll(() => statusOf(healthy.send(getHealth)), PATIENTLY).toBe(200);
    await healthy.call(logIn, LOGIN);
  });

  test('a salon whose lock is stuck takes one connection, and other salons save', async () => {
    const server = await startTestServer({ env: SHORT_WAIT });
    onTestFinished(() => server.close());
    const [stuck, other] = [await server.signIn(), await server.signIn()];
    const session = await connect(server.database.env.DATABASE_URL);
    await session.query(`begin; select from salons where id = ${stuck.salonId} for update`);

    // Past the account's own share, as the saves of many colleagues would come.
    const call = { services: server.services, caller: stuck, header: () => undefined };
    const saves = Array.from({ length: COLLEAGUES_SAVES }, () =>
      writeUnderSalonLock(call, null, async () => 'saved').catch((error) => toApiError(error).code),
    );
    await other.call(saveFormula, keyedSave());
    const connections = await session.query(
      `select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`,
    );
    expect(connections.rowCount).toBeLessThanOrEqual(1);
    expect(new Set(await Promise.all(saves))).toEqual(new Set(['UNAVAILABLE']));
  });

  test.runIf(findPrograms())('a frozen PostgreSQL gives 503, and the server recovers', async () => {
    const postgres = await launchPostgres();
    onTestFinished(postgres.stop);
    const { start, env } = await createInstallation(postgres.url);
    const admin = await signInAsAdmin((await start(SHORT_WAIT)).url);
    const saved = [await admin.call(saveFormula, keyedSave())];

    const session = await connect(env.DATABASE_URL);
    const backends = await session.query(
      'select pid from pg_stat_activity where datname = current_database()',
    );
    const postmaster = parseInt(readFileSync(join(postgres.dataFolder, 'postmaster.pid'), 'utf8'));
    const pids = [postmaster, ...backends.rows.map(({ pid }) => pid)];
    const save = keyedSave();
    try {
      for (const pid of pids) process.kill(pid, 'SIGSTOP');
      const replies = [
        admin.send(saveFormula, save),
        admin.send(getHealth),
        admin.send(logIn, LOGIN),
      ];
      expect(await Promise.all(replies.map(statusOf))).toEqual([503, 503, 503]);
    } finally {
      for (const pid of pids) process.kill(pid, 'SIGCONT');
    }

    await expect.poll(() => statusOf(admin.send(getHealth)), PATIENTLY).toBe(200);
    saved.push(await admin.call(saveFormula, save));
    expect(await readOwnFormulas(admin)).toEqual(saved);
  });
});
