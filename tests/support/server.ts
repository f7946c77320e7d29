import { afterAll, beforeAll } from 'vitest';
import type { AuditType } from '@/core/contract/audit-types';
import { logIn } from '@/core/contract/authorization';
import type { Role } from '@/core/domain/roles';
import type { Registry } from '@/core/records/registry';
import { readSettings } from '@server/platform/settings';
import { startServer } from '@server/start';
import { insertAccount, PASSWORD, type AccountOptions } from './accounts';
import { createTestDatabase, type TestDatabase } from './database';
import { createHttpClient } from './http-client';

export { PASSWORD };

interface TestServerOptions {
  env?: Record<string, string>;
  /** A database that the test keeps, to restart on it or to share it between servers. */
  database?: TestDatabase;
  appFolder?: string;
  recordTypes?: Registry;
}

/** The real server, in this process, on a free port and a database of its own. */
export async function startTestServer(options: TestServerOptions = {}) {
  const database = options.database ?? (await createTestDatabase());
  const settings = readSettings({ PORT: '0', LOG_LEVEL: 'error', ...database.env, ...options.env });
  let clockOffsetMs = 0;
  const now = () => new Date(Date.now() + clockOffsetMs);
  const { url, services, jobs, close } = await startServer({
    settings,
    now,
    appFolder: options.appFolder,
    recordTypes: options.recordTypes,
  });
  const visitor = createHttpClient(url);

  function addAccount(role: Role, accountOptions: AccountOptions = {}) {
    return services.write(null, (tx) => insertAccount(tx, { role, ...accountOptions }, now()));
  }

  async function logInAs(username: string, password = PASSWORD) {
    const tokens = await visitor.call(logIn, { body: { username, password } });
    return { ...tokens, ...createHttpClient(url, tokens.token) };
  }

  return {
    url,
    services,
    database,
    db: services.db,
    visitor,
    addAccount,
    logInAs,
    /** A new account that is signed in: its row, its tokens, and `call` and `send` in its name. */
    async signIn(role: Role = 'APP_USER', accountOptions: AccountOptions = {}) {
      const account = await addAccount(role, accountOptions);
      return { ...account, ...(await logInAs(account.email)) };
    },
    async addRegion(name: string, enabled: 0 | 1 = 1) {
      const region = { name, enabled, defaultLocale: 'en_GB' };
      return services.write(null, (tx) =>
        tx.insertInto('regions').values(region).returningAll().executeTakeFirstOrThrow(),
      );
    },
    /** The types of the audit events in someone's name, oldest first. */
    async auditTrail(username: string): Promise<AuditType[]> {
      const events = services.db.selectFrom('auditEvents').select('type').orderBy('id');
      return (await events.where('username', '=', username).execute()).map(({ type }) => type);
    },
    advanceClock(milliseconds: number) {
      clockOffsetMs += milliseconds;
    },
    /** Waits for the background jobs, after waking the named one. */
    runJobs(name?: string) {
      if (name) jobs.wake(name);
      return jobs.settled();
    },
    async close() {
      await close();
      if (!options.database) await database.drop();
    },
  };
}

export type TestServer = Awaited<ReturnType<typeof startTestServer>>;
export type TestUser = Awaited<ReturnType<TestServer['signIn']>>;

/** One server for the enclosing file or `describe`. Its members exist once the tests run. */
export function serverForTests(options?: TestServerOptions): TestServer {
  const server = {} as TestServer;
  beforeAll(async () => {
    Object.assign(server, await startTestServer(options));
  });
  afterAll(() => server.close());
  return server;
}
