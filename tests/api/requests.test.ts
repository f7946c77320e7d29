import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { logOut } from '@/core/contract/authorization';
import { isFileBody, MAX_JSON_BYTES } from '@/core/contract/endpoint';
import { ErrorBodySchema } from '@/core/contract/errors';
import { saveFormula } from '@/core/contract/formulas';
import { getHealth, getOpenApi, getServerVersion } from '@/core/contract/system';
import { getUser } from '@/core/contract/user';
import { ROUTES } from '@server/routes';
import { serverForTests } from '../support/server';

const server = serverForTests();
const endpoints = ROUTES.map(({ endpoint }) => endpoint);

test('health and the release can be read', async () => {
  expect(await server.visitor.call(getHealth)).toEqual({ status: 'ok' });
  expect((await (await server.signIn()).call(getServerVersion)).version).toMatch(/^\d+\.\d+\.\d+/);
});

test('the OpenAPI document has every route, and no route is declared twice', async () => {
  const { paths } = (await server.visitor.send(getOpenApi)).body;
  const described = Object.entries<object>(paths).flatMap(([path, operations]) =>
    Object.keys(operations).map((method) => `${method.toUpperCase()} ${path}`),
  );
  expect(described.sort()).toEqual(endpoints.map(({ method, path }) => `${method} ${path}`).sort());
  const formulas = paths[saveFormula.path];
  expect(formulas.get.parameters).toMatchObject([{ name: 'id', in: 'query', required: true }]);
  expect(formulas.post.requestBody.content['application/json'].schema.properties).toHaveProperty(
    'washProducts',
  );
});

describe('access', () => {
  test('is judged by the account as it is now, not by the token', async () => {
    const user = await server.signIn();
    const change = (values: object) =>
      server.services.write(null, (tx) =>
        tx.updateTable('accounts').set(values).where('id', '=', user.id).execute(),
      );
    expect((await user.call(getUser)).email).toBe(user.email);
    await change({ mustResetPassword: 1 });
    expect((await user.send(getUser)).code).toBe('PASSWORD_CHANGE_REQUIRED');
    await change({ enabled: 0 });
    expect((await user.send(getUser)).status).toBe(401);
  });

  test('is checked before the input', async () => {
    expect((await server.visitor.send(saveFormula, { body: '{' })).status).toBe(401);
  });
});

describe('a bad body', () => {
  test.each(['', '{', '[]', 'null', '"text"', new Uint8Array([0x7b, 0xff, 0x7d])])(
    'is no formula: %j',
    async (body) => {
      const { status, code } = await (await server.signIn()).send(saveFormula, { body });
      expect([status, code]).toEqual([400, 'INVALID']);
    },
  );

  test('is refused past the limit, with or without a declared length', async () => {
    const user = await server.signIn();
    const body = JSON.stringify({ padding: 'x'.repeat(MAX_JSON_BYTES) });
    const declared = await user.send(saveFormula, { body });
    expect(declared.fault).toEqual({ translationKey: 'ERROR_TOO_LARGE', param: '1' });

    const streamed = await fetch(new URL(saveFormula.path, server.url), {
      method: 'POST',
      headers: { Authorization: `Bearer ${user.token}` },
      body: new Blob([body]).stream(),
      duplex: 'half',
    } as RequestInit);
    expect([declared.status, streamed.status]).toEqual([413, 413]);
  });

  const FIELDS = [
    'id',
    'version',
    'uuid',
    'email',
    'username',
    'name',
    'search',
    'pageNo',
    'locale',
  ];
  const oddValue = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom(1, -1, 2 ** 31, 1e308, '\0', '%', '__proto__', 'a@b.co', 'en_GB'),
  );
  const oddRecord = fc.dictionary(fc.constantFrom(...FIELDS), oddValue);
  const DEEP = `${'{"id":'.repeat(50_000)}1${'}'.repeat(50_000)}`;

  test('or query never gets a 500 from any route', async () => {
    const admin = await server.signIn('ADMIN');
    const records = fc.sample(oddRecord, { seed: 2, numRuns: 6 });
    for (const endpoint of endpoints.filter((each) => each !== logOut)) {
      if (!endpoint.query && !endpoint.body) continue;
      const bodies =
        endpoint.body && !isFileBody(endpoint.body) ? records : records.map(() => '\0,"');
      for (const [index, body] of [...bodies, DEEP].entries()) {
        const query = JSON.parse(JSON.stringify(records[index] ?? {}));
        const reply = await admin.send(endpoint, { query, body: endpoint.body && body });
        const isSound =
          reply.status < 500 && (reply.status === 200 || v.is(ErrorBodySchema, reply.body));
        expect(isSound, `${endpoint.method} ${endpoint.path} ${reply.text}`).toBe(true);
      }
    }
  });
});
