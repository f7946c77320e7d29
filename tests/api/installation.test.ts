import { sql } from 'kysely';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { saveFormula } from '@/core/contract/formulas';
import { getTranslations, getTranslationVersion } from '@/core/contract/public-texts';
import { getUser } from '@/core/contract/user';
import { SHIPPED_CATALOGUES } from '@/core/i18n/shipped';
import { createTestDatabase, type TestDatabase } from '../support/database';
import { keyedSave } from '../support/formulas';
import { createHttpClient } from '../support/http-client';
import { startTestServer, type TestServer } from '../support/server';

const DAY_MS = 24 * 60 * 60 * 1000;
let database: TestDatabase;
const running: TestServer[] = [];

async function start(env?: Record<string, string>) {
  const server = await startTestServer({ database, env });
  running.push(server);
  return server;
}
beforeEach(async () => {
  database = await createTestDatabase();
});
afterEach(async () => {
  for (const server of running.splice(0)) await server.close();
  await database.drop();
});

test('every shipped text is public, except those of e-mails', async () => {
  const texts = await (await start()).visitor.call(getTranslations);
  for (const { area, locale, texts: shipped } of SHIPPED_CATALOGUES) {
    const served = Object.keys(shipped).map((key) => texts[key]?.[locale]);
    expect(served.filter(Boolean)).toEqual(area === 'email' ? [] : Object.values(shipped));
  }
  expect(texts['indicator.1.name']?.pl_PL).toBe('Skóra sucha');
});

test('a release adds its keys and updates its texts, but leaves edited ones', async () => {
  const old = await start();
  const shipped = await old.visitor.call(getTranslations);
  await old.services.write(null, async (tx) => {
    const texts = tx.updateTable('translations').where('key', '=', 'ERROR_STALE');
    await texts.set({ value: 'Older wording' }).where('locale', '=', 'en_GB').execute();
    await texts.set({ value: 'Unsere Worte', edited: 1 }).where('locale', '=', 'de_DE').execute();
    await tx.deleteFrom('translationKeys').where('key', '=', 'ERROR_ERASED').execute();
  });
  const before = await old.visitor.call(getTranslationVersion);

  const { visitor } = await start();
  const texts = await visitor.call(getTranslations);
  expect(texts.ERROR_STALE).toEqual({ ...shipped.ERROR_STALE, de_DE: 'Unsere Worte' });
  expect(texts.ERROR_ERASED).toEqual(shipped.ERROR_ERASED);
  const after = await visitor.call(getTranslationVersion);
  expect(after.id).toBeGreaterThan(before.id);
  expect(await (await start()).visitor.call(getTranslationVersion)).toEqual(after);
});

test('a second server takes the tokens, keys and ETags of the first', async () => {
  const first = await start();
  const user = await first.signIn();
  const request = keyedSave();
  const saved = await user.call(saveFormula, request);
  const headers = { 'If-None-Match': (await user.send(getUser)).headers.get('ETag') ?? '' };

  const there = createHttpClient((await start()).url, user.token);
  expect(await there.call(saveFormula, request)).toEqual(saved);
  expect((await there.send(getUser, { headers })).status).toBe(304);
});

// Two SQLite connections in one process would block each other's thread.
test.runIf(process.env.TEST_DATABASE_URL)('servers may start and migrate at once', async () => {
  const [one] = await Promise.all([start(), start(), start()]);
  expect(await one.db.selectFrom('regions').select('id').execute()).toHaveLength(1);
});

test('a database from a newer release is refused', async () => {
  const { services } = await start();
  await services.write(null, (tx) =>
    sql`insert into kysely_migration values ('999-future', '2100-01-01T00:00:00.000Z')`.execute(tx),
  );
  await expect(start()).rejects.toThrow('newer Mixtura');
});

test('pruning drops expired logins and old events, while keys outlive the login', async () => {
  const server = await start({ AUDIT_DAYS: '90' });
  await (await server.signIn()).call(saveFormula, keyedSave());
  const leftAfter = async (days: number) => {
    server.advanceClock(days * DAY_MS);
    await server.runJobs('prune');
    const left = [];
    for (const table of ['logins', 'auditEvents', 'idempotencyKeys', 'formulas'] as const) {
      if (await server.db.selectFrom(table).selectAll().executeTakeFirst()) left.push(table);
    }
    return left;
  };
  expect(await leftAfter(29)).toEqual(['logins', 'auditEvents', 'idempotencyKeys', 'formulas']);
  expect(await leftAfter(2)).toEqual(['logins', 'auditEvents', 'idempotencyKeys', 'formulas']);
  expect(await leftAfter(60)).toEqual(['idempotencyKeys', 'formulas']);
  expect(await leftAfter(365)).toEqual(['formulas']);
});

test('a failed write leaves only its attempt, and reads go on while it is open', async () => {
  const server = await start();
  const user = await server.signIn();
  const audit = {
    username: 'x',
    attempt: 'UPDATE_USER_DATA',
    type: 'UPDATE_USER_DATA_SUCCESS',
  } as const;
  const write = server.services.write(audit, async (tx) => {
    await tx.updateTable('accounts').set({ name: 'Never' }).execute();
    throw new Error(`Meanwhile her name was "${(await user.call(getUser)).name}"`);
  });
  await expect(write).rejects.toThrow('Meanwhile her name was ""');
  expect((await user.call(getUser)).name).toBe('');
  expect(await server.auditTrail('x')).toEqual(['UPDATE_USER_DATA']);
});
