import { expect, test } from 'vitest';
import { saveFormula, type Formula } from '@/core/contract/formulas';
import { getHealth } from '@/core/contract/system';
import { keyedSave } from '../support/formulas';
import { createHttpClient } from '../support/http-client';
import { readOwnFormulas } from './support/formulas';
import { createInstallation, ON_POSTGRES, signInAsAdmin } from './support/installation';

const WRITERS = 6;
const SAVES_EACH = 20;
const KILL_AFTER = 50;

test('servers that start at once on an empty database make one installation', async () => {
  const installation = await createInstallation();
  const servers = await Promise.all([1, 2, 3].map(() => installation.start()));
  const { token } = await signInAsAdmin(servers[0].url);
  for (const { url } of servers) {
    const client = createHttpClient(url, token);
    expect(await client.call(getHealth)).toEqual({ status: 'ok' });
    await client.call(saveFormula, keyedSave());
  }
  expect(servers.filter(({ output }) => output().includes('first administrator'))).toHaveLength(1);
});

test('commands that run at once on an empty database each create their account', async () => {
  const { mixtura } = await createInstallation();
  const emails = ['ewa@example.com', 'ola@example.com'];
  const outputs = await Promise.all(emails.map((email) => mixtura(['create-account', email])));
  expect(outputs).toEqual(emails.map((email) => expect.stringContaining(email)));
});

test.runIf(ON_POSTGRES)(
  'two servers get each save at once, one is killed, and every formula is there once',
  async () => {
    const installation = await createInstallation();
    const [doomed, survivor] = await Promise.all([installation.start(), installation.start()]);
    const toDoomed = await signInAsAdmin(doomed.url);
    const toSurvivor = createHttpClient(survivor.url, toDoomed.token);
    const saved: Formula[] = [];

    async function saveOnBoth() {
      const request = keyedSave();
      const [answer, twin] = await Promise.all([
        toSurvivor.call(saveFormula, request),
        toDoomed.call(saveFormula, request).catch((error) => {
          if (saved.length < KILL_AFTER) throw error;
        }),
      ]);
      expect(twin ?? answer).toEqual(answer);
      if (saved.push(answer) === KILL_AFTER) await doomed.stop('SIGKILL');
    }
    await Promise.all(
      Array.from({ length: WRITERS }, async () => {
        for (let count = 0; count < SAVES_EACH; count++) await saveOnBoth();
      }),
    );

    const stored = await readOwnFormulas(toSurvivor);
    expect(stored).toHaveLength(WRITERS * SAVES_EACH);
    expect(stored).toEqual(saved.sort((one, other) => one.id - other.id));
    expect(stored.filter(({ version }) => version !== 1)).toEqual([]);
  },
);
