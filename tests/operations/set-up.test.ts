import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { request } from 'node:https';
import { join } from 'node:path';
import pg from 'pg';
import { describe, expect, onTestFinished, test } from 'vitest';
import { logIn } from '@/core/contract/authorization';
import { requestPasswordReset } from '@/core/contract/passwords';
import { getHealth, getStatus } from '@/core/contract/system';
import { GUESS_LIMITS } from '@server/identity/throttle/guesses';
import { findFreePort, findPrograms, launchPostgres } from '../../scripts/postgres.js';
import { createHttpClient } from '../support/http-client';
import { startSmtpServer } from '../support/mailbox';
import { hasOpenssl, makeCertificate } from './support/certificate';
import {
  ADMIN_EMAIL,
  createInstallation,
  ON_POSTGRES,
  signInAsAdmin,
} from './support/installation';

const PATIENTLY = { timeout: 60_000 };
const EMPTY = { SAMPLE_CATALOGUE: 'false' };
const hasCaddy = !spawnSync('caddy', ['version']).error;

describe.runIf(hasOpenssl && !ON_POSTGRES)('mail', () => {
  const password = 'a/b%41c@d#e?%';
  test.each([
    ['smtps', `smtps://salon@HOST`, { SMTP_PASSWORD: password }],
    ['STARTTLS', `smtp://salon:${encodeURIComponent(password)}@HOST?requireTLS=true`, {}],
  ])('goes out through %s and a login', async (kind, address, settings) => {
    const { start, dataDir } = await createInstallation();
    const { cert, key } = makeCertificate(dataDir);
    const logins: object[] = [];
    const smtp = await startSmtpServer({
      cert: readFileSync(cert),
      key: readFileSync(key),
      secure: kind === 'smtps',
      authOptional: false,
      disabledCommands: [],
      onAuth(auth, { secure }, done) {
        logins.push({ username: auth.username, password: auth.password, secure });
        done(null, { user: auth.username });
      },
    });
    onTestFinished(smtp.close);
    const SMTP_URL = address.replace('HOST', new URL(smtp.url).host);
    const { url } = await start({ ...EMPTY, ...settings, SMTP_URL, NODE_EXTRA_CA_CERTS: cert });

    await createHttpClient(url).call(requestPasswordReset, { body: { username: ADMIN_EMAIL } });
    await expect.poll(() => smtp.mailsTo(ADMIN_EMAIL), PATIENTLY).toHaveLength(1);
    expect(logins).toEqual([{ username: 'salon', password, secure: true }]);
  });
});

test.runIf(hasCaddy && !ON_POSTGRES)(
  "the guide's Caddyfile serves HTTPS, and passes on no address that a caller made up",
  async () => {
    const { start, dataDir } = await createInstallation();
    const server = await start({ ...EMPTY, TRUST_PROXY: 'true' });
    const port = await findFreePort();
    const site = /mixtura\.example\.com \{[^`]+/
      .exec(readFileSync('docs/operations.md', 'utf8'))[0]
      .replace('mixtura.example.com', `localhost:${port}`)
      .replace('127.0.0.1:8080', new URL(server.url).host);
    // Caddy's own authority signs for localhost. These keep it off other ports and the system's trust.
    const global = [
      'admin off',
      'skip_install_trust',
      'auto_https disable_redirects',
      'default_bind 127.0.0.1',
    ];
    const file = join(dataDir, 'Caddyfile');
    writeFileSync(file, `{\n${global.join('\n')}\n}\n${site}`);
    const env = { PATH: process.env.PATH, HOME: dataDir, XDG_DATA_HOME: dataDir };
    const caddy = spawn('caddy', ['run', '--config', file], { env, stdio: 'ignore' });
    const exited = once(caddy, 'exit');
    onTestFinished(async () => {
      caddy.kill('SIGKILL');
      await exited;
    });

    async function send({ method, path }, body?: object, headers = {}) {
      const ca = readFileSync(join(dataDir, 'caddy/pki/authorities/local/root.crt'));
      const sent = request({
        host: '127.0.0.1',
        servername: 'localhost',
        port,
        method,
        path,
        ca,
        headers: { Host: 'localhost', ...headers },
      });
      const [reply] = await once(sent.end(JSON.stringify(body)), 'response');
      return reply.resume().statusCode;
    }
    await expect.poll(() => send(getHealth), PATIENTLY).toBe(200);
    const statuses = [];
    for (let guess = 0; guess <= GUESS_LIMITS.pair; guess++) {
      const body = { username: ADMIN_EMAIL, password: 'not the password' };
      statuses.push(await send(logIn, body, { 'X-Forwarded-For': `192.0.2.${guess}` }));
    }
    expect(statuses).toEqual([...Array(GUESS_LIMITS.pair).fill(401), 429]);
  },
);

test.runIf(ON_POSTGRES && hasOpenssl && findPrograms())(
  'sslmode means what it means to psql, for a database with a private certificate',
  async () => {
    const postgres = await launchPostgres();
    onTestFinished(postgres.stop);
    const { key } = makeCertificate(postgres.dataFolder);
    const { uid, gid } = statSync(postgres.dataFolder);
    chownSync(key, uid, gid);
    const session = new pg.Client(postgres.url);
    await session.connect();
    await session.query('alter system set ssl = on');
    await session.query('select pg_reload_conf()');
    await expect
      .poll(async () => (await session.query('show ssl')).rows, PATIENTLY)
      .toEqual([{ ssl: 'on' }]);
    await session.end();

    const { start, env } = await createInstallation(postgres.url);
    const startWith = (query: string) =>
      start({ ...EMPTY, DATABASE_URL: `${env.DATABASE_URL}?${query}` });
    await expect(startWith('sslmode=verify-full')).rejects.toThrow('self-signed certificate');
    const unchecked = await startWith('sslmode=require');
    expect(await createHttpClient(unchecked.url).call(getHealth)).toEqual({ status: 'ok' });
  },
);

test('the status page knows the last backup, and the releases in use', async () => {
  const { start, mixtura, dataDir } = await createInstallation();
  const admin = await signInAsAdmin((await start(EMPTY)).url);
  expect(await admin.call(getStatus)).toMatchObject({
    database: { engine: ON_POSTGRES ? 'PostgreSQL' : 'SQLite', health: 'ok' },
    lastBackupAt: null,
  });
  expect((await admin.call(getStatus)).database.bytes).toBeGreaterThan(100_000);
  await mixtura(ON_POSTGRES ? ['note-backup'] : ['backup', join(dataDir, 'copy.sqlite')]);
  await expect
    .poll(() => admin.call(getStatus), PATIENTLY)
    .toMatchObject({
      lastBackupAt: expect.any(String),
      releases: [{ release: null, logins: 1 }],
    });
});
