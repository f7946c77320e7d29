import { hash } from '@node-rs/argon2';
import fc from 'fast-check';
import * as v from 'valibot';
import { beforeAll, describe, expect, test } from 'vitest';
import { isFileBody, MAX_JSON_BYTES, type Endpoint } from '@/core/contract/endpoint';
import { ErrorBodySchema } from '@/core/contract/errors';
import { IDEMPOTENCY_HEADER, saveFormula } from '@/core/contract/formulas';
import { registerCandidate } from '@/core/contract/registration';
import type { Role } from '@/core/domain/roles';
import { ROUTES } from '@server/routes';
import { formulaBody } from '../support/formulas';
import type { TestRequest } from '../support/http-client';
import { BARE_JPEG } from '../support/photos';
import { PASSWORD, serverForTests, type TestUser } from '../support/server';
import {
  damaged,
  deeplyNested,
  KNOWN_UUID,
  mutated,
  oddChanges,
  wellFormed,
} from './support/inputs';

const SEED = Number(process.env.FUZZ_SEED ?? 1);
const SCALE = Number(process.env.FUZZ_SCALE ?? 1);

const server = serverForTests();
/** A hash names its own cost, so a cheap one makes the many logins quick. */
const cheapHash = hash(PASSWORD, { memoryCost: 8, timeCost: 1, parallelism: 1 });
const callers = new Map<Role, TestUser>();

async function signIn(role: Role) {
  const duties = role === 'LOCAL_ADMIN' && {
    managedRegionIds: [1],
    translationLanguages: ['de_DE'],
  };
  const user = await server.signIn(role, { passwordHash: await cheapHash, ...duties });
  // All work in the salon that holds the first formulas.
  await server.services.write(null, (tx) =>
    tx.updateTable('accounts').set({ salonId: 1 }).where('id', '=', user.id).execute(),
  );
  callers.set(role, user);
  return user;
}

beforeAll(async () => {
  await server.addAccount('APP_USER', { email: 'ola@example.com' });
  await server.addAccount('LOCAL_ADMIN', { managedRegionIds: [1] });
  await server.addAccount('ADMIN');
  await server.addRegion('North');
  const consultant = await signIn('APP_USER');
  const locale = { language: 'en', country: 'GB' };
  for (const name of ['ada', 'bea', 'cleo']) {
    await consultant.call(saveFormula, { body: formulaBody({ uuid: KNOWN_UUID }) });
    const details = { name, surname: name, phoneNo: '1', companyName: name, customerId: name };
    const locales = { preferredLocale: locale, fallbackLocale: locale };
    const body = { email: `${name}@example.com`, regionId: 1, ...details, ...locales };
    const consent = { termsConfirmed: true, privacyPolicyConfirmed: true };
    await server.visitor.call(registerCandidate, { body: { ...body, ...consent } });
  }
  await server.runJobs();
  await server.services.write(null, (tx) =>
    tx.updateTable('candidates').set({ emailConfirmed: 1 }).execute(),
  );
});

/** The reply is one that the contract allows, or a refusal that blames the request. */
async function expectSoundReply(endpoint: Endpoint, role: Role, request: TestRequest) {
  const reply = await (callers.get(role) ?? (await signIn(role))).send(endpoint, request);
  // A request may end its own login, or a throttle may shield the route from the next.
  if (reply.status === 401 || reply.code === 'PASSWORD_CHANGE_REQUIRED') callers.delete(role);
  if (reply.status === 429)
    await server.services.write(null, (tx) => tx.deleteFrom('throttles').execute());
  expect(reply.status, reply.text).toBeLessThan(500);
  const schema = reply.status === 200 ? endpoint.reply : ErrorBodySchema;
  if (!isFileBody(schema)) v.assert(schema, reply.body);
  return reply;
}

/** A file route's well-formed bodies are what its export gives. */
async function bodiesOf({ body, path }: Endpoint) {
  if (!body) return [];
  if (isFileBody(body) && body.mediaTypes.includes('image/jpeg')) {
    return [{ runs: 20, body: damaged(fc.constant(BARE_JPEG)) }];
  }
  if (isFileBody(body)) {
    const exporter = { method: 'GET', path: path.replace(/(import|columns)$/, 'export') };
    const file = await (await signIn('ADMIN')).send(exporter, { query: { locale: 'en_GB' } });
    expect(file.status).toBe(200);
    return [
      { runs: 1, body: fc.constant(file.bytes) },
      { runs: 5, body: damaged(fc.constant(file.bytes)) },
    ];
  }
  const valid = wellFormed(body);
  return [
    { runs: 20, body: valid },
    { runs: 12, body: mutated(valid, oddChanges) },
    { runs: 3, body: damaged(valid.map((value) => Buffer.from(JSON.stringify(value) ?? ''))) },
    { runs: 2, body: deeplyNested(valid) },
  ];
}

const withoutQuery = fc.constant(undefined);
const keys = fc.oneof(
  { arbitrary: fc.option(fc.uuid(), { freq: 2 }), weight: 9 },
  fc.constantFrom('same', 'k'.repeat(201)),
);
/** Deletes come last, so that the others find something to work on. */
const ENDPOINTS = ROUTES.map(({ endpoint }) => endpoint).sort(
  (one, other) => Number(one.method === 'DELETE') - Number(other.method === 'DELETE'),
);

describe.each(ENDPOINTS.map((endpoint) => [endpoint.method, endpoint.path, endpoint] as const))(
  '%s %s',
  (method, _path, endpoint) => {
    const { access, query, body: declared } = endpoint;
    const roles: readonly Role[] = access === 'public' ? ['APP_USER'] : access;

    test('gets no 500 for odd, malformed or deeply nested input', async () => {
      const goodQuery = query ? wellFormed(query) : withoutQuery;
      const bodies = await bodiesOf(endpoint);
      const body = bodies.at(0)?.body ?? fc.constant(method === 'GET' ? undefined : '{');
      const fileRuns = declared && isFileBody(declared) ? 2 : undefined;
      const kinds = [
        ...bodies.map((kind) => ({ ...kind, query: goodQuery })),
        { runs: fileRuns ?? (query ? 8 : 1), body, query: goodQuery },
        ...(query ? [{ runs: fileRuns ?? 8, body, query: mutated(goodQuery, oddChanges) }] : []),
      ];
      for (const [index, { runs, ...parts }] of kinds.entries()) {
        const requests = fc.record({ ...parts, role: fc.constantFrom(...roles), key: keys });
        const property = fc.asyncProperty(requests, async ({ role, key, ...request }) => {
          const headers = key === null ? {} : { [IDEMPOTENCY_HEADER]: key };
          await expectSoundReply(endpoint, role, { ...request, headers } as TestRequest);
        });
        // Requests change the data, so a failure could not be shrunk.
        const seed = SEED * 10_000 + ENDPOINTS.indexOf(endpoint) * 10 + index;
        const options = { seed, numRuns: runs * SCALE, endOnFailure: true };
        await fc.assert(property, { ...options, includeErrorInReport: true });
      }
    });

    test.runIf(declared)('refuses a body past its limit', async () => {
      const limit = (declared && isFileBody(declared) && declared.maxBytes) || MAX_JSON_BYTES;
      const request = {
        body: Buffer.alloc(limit + 1, ' '),
        query: { type: 'conflict', locale: 'en_GB', id: 1, uuid: KNOWN_UUID },
      };
      await signIn(roles[0]);
      expect((await expectSoundReply(endpoint, roles[0], request)).status).toBe(413);
    });
  },
);
