import { logIn } from '@/core/contract/authorization';
import { createAccount } from '@server/identity/accounts/accounts';
import { hashPassword } from '@server/identity/logins/password-hash';
import type { Engine } from '@server/platform/db/connection';
import type { Credentials } from '../../tests/e2e/support/installation';
import { createHttpClient } from '../../tests/support/http-client';
import { startServerProcess } from '../../tests/support/server-process';
import { growCatalogue } from '../data/catalogue';
import { createFormulas } from '../data/formulas';
import { fillSalon } from '../data/salon';
import { SIZES, type SizeName } from '../data/sizes';
import { connectTo, createDatabase } from './databases';
import { closeAtEnd, shared } from './resources';

const PASSWORD = 'rosehip and calendula';
const ADMIN = { email: 'admin@example.com', password: PASSWORD };
const passwordHash = shared(() => hashPassword(PASSWORD));

async function signIn(url: string, credentials: Credentials) {
  const body = { username: credentials.email, password: credentials.password };
  const { token, refreshToken } = await createHttpClient(url).call(logIn, { body });
  return { ...credentials, token, refreshToken, ...createHttpClient(url, token) };
}

export type User = Awaited<ReturnType<typeof signIn>>;

/** The built server, in a process of its own and on a new database. */
export async function startServer(engine: Engine, env: Record<string, string> = {}) {
  const database = await createDatabase(engine);
  const server = await startServerProcess({
    ...database.env,
    ADMIN_EMAIL: ADMIN.email,
    ADMIN_PASSWORD: ADMIN.password,
    ...env,
  });
  closeAtEnd(() => server.stop());
  const connection = connectTo(database);
  let consultants = 0;

  async function addConsultant() {
    const email = `consultant.${++consultants}@example.com`;
    const account = {
      email,
      role: 'APP_USER',
      regionId: 1,
      passwordHash: await passwordHash(),
    } as const;
    await connection.transactInTurn((tx) => createAccount(tx, account, new Date()));
    return signIn(server.url, { email, password: PASSWORD });
  }
  return { ...server, connection, addConsultant, admin: await signIn(server.url, ADMIN) };
}

export type Server = Awaited<ReturnType<typeof startServer>>;

/** A server with the catalogue of that size, and a consultant who wrote all of the salon's records. */
export const filledServer = shared(async (sizeName: SizeName, engine: Engine) => {
  const size = SIZES[sizeName];
  const server = await startServer(engine);
  await server.connection.transactInTurn((tx) => growCatalogue(tx, size));
  const nextFormula = await createFormulas(server.connection.reader);
  const consultant = await server.addConsultant();
  await fillSalon(consultant, size.years, nextFormula);
  return { ...server, consultant, nextFormula };
});
