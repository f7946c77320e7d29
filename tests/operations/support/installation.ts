import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { onTestFinished } from 'vitest';
import { logIn } from '@/core/contract/authorization';
import { createTestDatabase } from '../../support/database';
import { createHttpClient } from '../../support/http-client';
import { PASSWORD } from '../../support/server';
import { BUILT_SERVER, startServerProcess } from '../../support/server-process';

export const ADMIN_EMAIL = 'admin@example.com';
export const ON_POSTGRES = Boolean(process.env.TEST_DATABASE_URL);

/** An empty installation, run through the built command. It is cleared away with the test. */
export async function createInstallation(postgresUrl?: string) {
  const database = await createTestDatabase(postgresUrl);
  onTestFinished(() => database.drop());
  const env = { ...database.env, ADMIN_EMAIL, ADMIN_PASSWORD: PASSWORD };

  return {
    ...database,
    start: async (settings: Record<string, string> = {}, launcher?: string[]) => {
      const server = await startServerProcess({ ...env, ...settings }, BUILT_SERVER, launcher);
      onTestFinished(() => server.stop('SIGKILL'));
      return server;
    },
    /** Resolves with what the command prints, and rejects with its complaint. */
    mixtura: async (args: string[], settings: Record<string, string> = {}) => {
      const options = { env: { ...env, ...settings } };
      const run = promisify(execFile)(process.execPath, [BUILT_SERVER, ...args], options);
      return (await run).stdout;
    },
  };
}

export async function signInAsAdmin(url: string) {
  const body = { username: ADMIN_EMAIL, password: PASSWORD };
  const { token } = await createHttpClient(url).call(logIn, { body });
  return { token, ...createHttpClient(url, token) };
}

/** Keeps each worker busy until the task ends. All have begun before it starts. */
export async function underLoad<Result>(
  workers: (() => Promise<unknown>)[],
  task: () => Promise<Result>,
) {
  await Promise.all(workers.map((work) => work()));
  const progress = { isDone: false };
  const loops = workers.map(async (work) => {
    while (!progress.isDone) await work();
  });
  const running = task().finally(() => (progress.isDone = true));
  return (await Promise.all([running, ...loops]))[0];
}
