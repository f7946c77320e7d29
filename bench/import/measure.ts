import { setTimeout as sleep } from 'node:timers/promises';
import { logIn } from '@/contract/authorization';
import { getHealth } from '@/contract/system';
import { createTestDatabase } from '../../tests/support/database';
import { createHttpClient } from '../../tests/support/http-client';
import { startServerProcess } from '../../tests/support/server-process';

export const ADMIN = { username: 'admin@example.com', password: 'rosehip and calendula' };
const PROBE_INTERVAL_MS = 10;

type Client = ReturnType<typeof createHttpClient>;

/** The built server on an empty database, with its administrator signed in. */
export async function withServer<Result>(use: (admin: Client, url: string) => Promise<Result>) {
  const database = await createTestDatabase();
  const server = await startServerProcess({
    ...database.env,
    SAMPLE_CATALOGUE: 'false',
    ADMIN_EMAIL: ADMIN.username,
    ADMIN_PASSWORD: ADMIN.password,
  });
  try {
    const { token } = await createHttpClient(server.url).call(logIn, { body: ADMIN });
    return await use(createHttpClient(server.url, token), server.url);
  } finally {
    await server.stop();
    await database.drop();
  }
}

/** Times a request, and the health checks that a second caller sends meanwhile. */
export async function measure(client: Client, request: () => Promise<unknown>) {
  const waits: number[] = [];
  const done = new AbortController();
  const probing = (async () => {
    while (!done.signal.aborted) {
      const sent = performance.now();
      await client.call(getHealth);
      waits.push(performance.now() - sent);
      await sleep(PROBE_INTERVAL_MS);
    }
  })();

  const start = performance.now();
  await request().finally(() => done.abort());
  const ms = Math.round(performance.now() - start);
  await probing;
  waits.sort((one, other) => one - other);
  return {
    ms,
    healthChecks: waits.length,
    medianWaitMs: Math.round(waits[waits.length >> 1] ?? 0),
    longestWaitMs: Math.round(waits.at(-1) ?? 0),
  };
}
