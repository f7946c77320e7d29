import { join } from 'node:path';
import { logIn } from '@/core/contract/authorization';
import type { Role } from '@/core/domain/roles';
import { connectToSqlite } from '@server/platform/db/sqlite';
import { insertAccount, PASSWORD, type AccountOptions } from '../../support/accounts';
import { createTestDatabase } from '../../support/database';
import { startFaultProxy } from '../../support/fault-proxy';
import { createHttpClient } from '../../support/http-client';
import { startServerProcess } from '../../support/server-process';

export interface Credentials {
  email: string;
  password: string;
}

/** The built server on an empty SQLite database of its own, behind a fault proxy. */
export async function startInstallation(extraEnv: Record<string, string>) {
  const admin: Credentials = { email: 'admin@example.com', password: PASSWORD };
  const database = await createTestDatabase('');
  const network = await startFaultProxy(() => server.url);
  const server = await startServerProcess({
    ...database.env,
    PUBLIC_URL: network.url,
    ADMIN_EMAIL: admin.email,
    ADMIN_PASSWORD: admin.password,
    ...extraEnv,
  });
  const connection = connectToSqlite(join(database.dataDir, 'mixtura.sqlite'));

  return {
    /** Past the proxy, so that a test reaches the server while a tablet cannot. */
    url: server.url,
    dataDir: database.dataDir,
    db: connection.writer,
    network,
    admin,

    async addAccount(role: Role = 'APP_USER', options: AccountOptions = {}) {
      const account = await connection.writer
        .transaction()
        .execute((tx) => insertAccount(tx, { role, ...options }, new Date()));
      return { ...account, password: PASSWORD };
    },

    /** An HTTP client that is signed in, with `call` and `send`. */
    async apiAs({ email, password }: Credentials) {
      const body = { username: email, password };
      const { token } = await createHttpClient(server.url).call(logIn, { body });
      return createHttpClient(server.url, token);
    },

    async close() {
      await network.close();
      await connection.close();
      await server.stop();
      await database.drop();
    },
  };
}

export type Installation = Awaited<ReturnType<typeof startInstallation>>;
