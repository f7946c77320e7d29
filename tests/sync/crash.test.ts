import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { logIn } from '@/core/contract/authorization';
import { getChanges } from '@/core/contract/changes';
import { IDEMPOTENCY_HEADER, saveFormula, type Formula } from '@/core/contract/formulas';
import { createTestDatabase } from '../support/database';
import { createHttpClient } from '../support/http-client';
import { startServerProcess, type ServerProcess } from '../support/server-process';

const KILLS = 20;
const WRITERS = 8;
/** It starts the server anew after each kill. */
const DEADLINE_MS = 600_000;
const ADMIN = { username: 'admin@example.com', password: 'rosehip and calendula' };

type Client = ReturnType<typeof createHttpClient>;

const save = (client: Client, uuid: string) =>
  client.call(saveFormula, {
    headers: { [IDEMPOTENCY_HEADER]: uuid },
    body: { uuid, washComment: uuid },
  });

async function readAllFormulas(client: Client) {
  const formulas: Formula[] = [];
  let page;
  do {
    page = await client.call(getChanges, { query: { since: page?.cursor } });
    formulas.push(...page.changes.map((change) => change.record));
  } while (page.hasMore);
  return formulas;
}

test(
  `every acknowledged save outlives ${KILLS} kills, and a resend doubles none`,
  { timeout: DEADLINE_MS },
  async ({ onTestFinished }) => {
    const database = await createTestDatabase();
    const env = { ...database.env, ADMIN_EMAIL: ADMIN.username, ADMIN_PASSWORD: ADMIN.password };
    let server: ServerProcess = await startServerProcess(env);
    onTestFinished(() => server.stop('SIGKILL').then(() => database.drop()));
    const { token } = await createHttpClient(server.url).call(logIn, { body: ADMIN });
    const acknowledged: Formula[] = [];
    const unanswered: string[] = [];

    for (let kill = 0; kill < KILLS; kill++) {
      const client = createHttpClient(server.url, token);
      const killAt = acknowledged.length + 1 + kill;
      const writeUntilKilled = async () => {
        for (;;) {
          const uuid = randomUUID();
          const saved = await save(client, uuid).catch((error) => {
            if (acknowledged.length < killAt) throw error;
          });
          if (!saved) return void unanswered.push(uuid);
          if (acknowledged.push(saved) === killAt) await server.stop('SIGKILL');
        }
      };
      await Promise.all(Array.from({ length: WRITERS }, writeUntilKilled));
      server = await startServerProcess(env);
    }

    const client = createHttpClient(server.url, token);
    expect(await readAllFormulas(client)).toEqual(expect.arrayContaining(acknowledged));

    for (const uuid of unanswered) await save(client, uuid);
    const formulas = await readAllFormulas(client);
    expect(formulas).toHaveLength(acknowledged.length + unanswered.length);
    expect(formulas.filter(({ version }) => version !== formulas[0].version)).toEqual([]);
  },
);
