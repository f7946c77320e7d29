import { afterAll, beforeAll, expect, vi } from 'vitest';
import { createTestDatabase } from '../../support/database';
import { readMailFolder } from '../../support/mailbox';
import { startServerProcess } from '../../support/server-process';

// An outside program. It talks to the built server in literal paths and JSON, and imports nothing
// from src/, so a rename in the contract fails these tests where it would pass all the others.

export const ADMIN = 'admin@example.com';
export const PASSWORD = 'rosehip and calendula';
export const EN = { language: 'en', country: 'GB' };
export const DE = { language: 'de', country: 'DE' };
export const PL = { language: 'pl', country: 'PL' };
export const LOCALES = { preferredLocale: EN, fallbackLocale: DE };
export const ISO_TIME = expect.stringMatching(/^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z$/);
export const NUMBER = expect.any(Number);

export const claimsOf = (token: string) =>
  JSON.parse(Buffer.from(token.split('.')[1], 'base64url').toString());

/** A request is written as `GET /path?query`. Bytes go as they are, and any other body as JSON. */
function clientOf(origin: string, token?: string) {
  function send(request: string, body?: unknown, headers: Record<string, string> = {}) {
    const [method, path] = request.split(' ');
    const isJson = body !== undefined && !(body instanceof Uint8Array);
    return fetch(origin + path, {
      method,
      body: isJson ? JSON.stringify(body) : (body as BodyInit | undefined),
      headers: {
        ...(isJson && { 'Content-Type': 'application/json' }),
        ...(token && { Authorization: `Bearer ${token}` }),
        ...headers,
      },
    });
  }

  return {
    token,
    send,
    /** The JSON of a 200. */
    async ok(...request: Parameters<typeof send>) {
      const reply = await send(...request);
      const text = await reply.text();
      if (reply.status !== 200) throw new Error(`${request[0]}: ${reply.status} ${text}`);
      return JSON.parse(text);
    },
    /** The status of a reply that has the error body. */
    async refusal(...request: Parameters<typeof send>) {
      const reply = await send(...request);
      expect(await reply.json()).toEqual({
        code: expect.any(String),
        errorDataList: expect.arrayContaining([
          expect.objectContaining({ translationKey: expect.any(String) }),
        ]),
      });
      return reply.status;
    },
  };
}
export type Client = ReturnType<typeof clientOf>;

async function install(settings: Record<string, string>) {
  const database = await createTestDatabase();
  const env = { ...database.env, ADMIN_EMAIL: ADMIN, ADMIN_PASSWORD: PASSWORD, ...settings };
  const server = await startServerProcess(env);
  const visitor = clientOf(server.url);

  async function logIn(username: string, password = PASSWORD) {
    const answer = await visitor.ok('POST /public/api/authorization/login', { username, password });
    return { ...clientOf(server.url, answer.token), refreshToken: answer.refreshToken };
  }

  /** The link in someone's nth mail. */
  const mailedLink = (address: string, nth = 0) =>
    vi.waitFor(
      async () => {
        const mails = (await readMailFolder(database.dataDir)).filter(({ to }) => to === address);
        return new URL(mails[nth].link);
      },
      { timeout: 60_000 },
    );

  async function acceptInvitation(username: string, nth = 0) {
    const token = (await mailedLink(username, nth)).pathname.split('/user/forgotten-password/')[1];
    const passwords = { password: PASSWORD, passwordRepeated: PASSWORD };
    await visitor.ok('POST /public/api/authorization/change', { username, ...passwords, token });
    return logIn(username);
  }

  const admin = await logIn(ADMIN);
  const [region] = await visitor.ok('GET /public/api/candidate/regions');

  async function addConsultant(email: string, regionId: number = region.id) {
    await admin.ok('POST /secured/api/local-admin/user/new', { email, ...LOCALES, regionId });
    return acceptInvitation(email);
  }

  async function close() {
    await server.stop();
    await database.drop();
  }

  const { url } = server;
  return { url, visitor, admin, region, logIn, mailedLink, acceptInvitation, addConsultant, close };
}

/** One new installation for the enclosing file. Its members exist once the tests run. */
export function installationForTests(settings: Record<string, string> = {}) {
  const site = {} as Awaited<ReturnType<typeof install>>;
  beforeAll(async () => {
    Object.assign(site, await install(settings));
  });
  afterAll(() => site.close());
  return site;
}
