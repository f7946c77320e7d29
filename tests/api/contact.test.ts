import { expect, test } from 'vitest';
import { RELEASE_HEADER } from '@/core/contract/endpoint';
import { getServerVersion } from '@/core/contract/system';
import { RELEASE } from '@/core/release';
import { createTransport } from '@/device/api/transport';
import { serverForTests } from '../support/server';

const server = serverForTests({ env: { SAMPLE_CATALOGUE: 'false' } });
const PATIENTLY = { timeout: 60_000 };

const loginOf = (accountId: number) => () =>
  server.db
    .selectFrom('logins')
    .select(['appRelease', 'lastContactAt'])
    .where('accountId', '=', accountId)
    .executeTakeFirstOrThrow();

test("a login's row has the release that the app names, and its last contact", async () => {
  const { id, token } = await server.signIn();
  const send = createTransport({ origin: server.url });
  const contact = () => send(getServerVersion, { headers: { Authorization: `Bearer ${token}` } });
  await contact();
  await expect.poll(loginOf(id), PATIENTLY).toMatchObject({ appRelease: RELEASE });

  const first = await loginOf(id)();
  server.advanceClock(61_000);
  await contact();
  await expect.poll(loginOf(id), PATIENTLY).not.toEqual(first);
});

test.each([{}, { [RELEASE_HEADER]: '<b>new</b>' }])('%j names no release', async (headers) => {
  const user = await server.signIn();
  await user.call(getServerVersion, { headers });
  await expect
    .poll(loginOf(user.id), PATIENTLY)
    .toEqual({ appRelease: null, lastContactAt: expect.any(String) });
});
