import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { get } from 'node:https';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { decodeJwt } from 'jose';
import pg from 'pg';
import { describe, expect, onTestFinished, test } from 'vitest';
import { getFormulaPage, saveFormula } from '@/core/contract/formulas';
import { getHealth } from '@/core/contract/system';
import { keyedSave } from '../support/formulas';
import { createHttpClient } from '../support/http-client';
import { PASSWORD } from '../support/server';
import { hasOpenssl, makeCertificate } from './support/certificate';
import {
  ADMIN_EMAIL,
  createInstallation,
  ON_POSTGRES,
  signInAsAdmin,
} from './support/installation';

const PATIENTLY = { timeout: 60_000 };

describe.skipIf(ON_POSTGRES)('a server', () => {
  test.runIf(hasOpenssl)('speaks HTTPS with TLS_CERT and TLS_KEY', async () => {
    const { start, dataDir } = await createInstallation();
    const { cert, key } = makeCertificate(dataDir);
    await expect(start({ TLS_CERT: key, TLS_KEY: cert })).rejects.toThrow('TLS_CERT and TLS_KEY');

    const { url } = await start({ TLS_CERT: cert, TLS_KEY: key });
    const [reply] = await once(get(url + getHealth.path, { ca: readFileSync(cert) }), 'response');
    expect(reply.statusCode).toBe(200);
    expect(reply.headers['strict-transport-security']).toContain('max-age');
    expect(reply.resume().socket.getProtocol()).toBe('TLSv1.3');

    const older = { ca: readFileSync(cert), maxVersion: 'TLSv1.2', agent: false } as const;
    const ask = (ciphers: string) =>
      once(get(url + getHealth.path, { ...older, ciphers }), 'response');
    expect((await ask('AESGCM'))[0].resume().statusCode).toBe(200);
    await expect(ask('AES:!AESGCM')).rejects.toThrow('handshake failure');
  });

  test('finishes an open request when it is told to stop', async () => {
    const server = await (await createInstallation()).start();
    const admin = await signInAsAdmin(server.url);
    const headers = { Authorization: `Bearer ${admin.token}`, Expect: '100-continue' };
    const open = request(server.url + saveFormula.path, { method: 'POST', headers });
    await once(open, 'continue');

    const stopped = server.stop();
    const isListening = () => admin.send(getHealth).then(Boolean, () => false);
    await expect.poll(isListening, PATIENTLY).toBe(false);
    const [reply] = await once(open.end('{}'), 'response');
    expect(reply.resume().statusCode).toBe(200);
    await stopped;
  });

  test('logs JSON lines with the request id, and nothing that a user typed', async () => {
    const server = await (await createInstallation()).start({ LOG_LEVEL: 'debug' });
    const admin = await signInAsAdmin(server.url);
    await admin.call(saveFormula, keyedSave({ washComment: 'Mrs Nowak' }));
    await admin.call(getFormulaPage, { query: { search: 'Nowak' } });
    await admin.send({ method: 'GET', path: '/user/forgotten-password/Nowak' });
    const refused = await admin.send(saveFormula, { body: { id: 'Nowak' } });
    await expect.poll(server.output, PATIENTLY).toContain(refused.headers.get('X-Request-Id'));

    const log = server.output().split(`${server.url}\n`)[1];
    expect(log.match(/.+/g)?.map((line) => JSON.parse(line))).toContainEqual(
      expect.objectContaining({
        level: 'info',
        requestId: refused.headers.get('X-Request-Id'),
        route: `POST ${saveFormula.path}`,
        account: decodeJwt(admin.token).uid,
        status: 400,
      }),
    );
    for (const secret of ['Nowak', ADMIN_EMAIL, PASSWORD, admin.token, '127.0.0.1']) {
      expect(log).not.toContain(secret);
    }
  });

  test('leaves the database of a newer release as it is, byte for byte', async () => {
    const { start, dataDir } = await createInstallation();
    await (await start()).stop();
    const file = join(dataDir, 'mixtura.sqlite');
    new Database(file).exec("insert into kysely_migration values ('999', '2100')").close();
    const bytes = readFileSync(file);
    await expect(start()).rejects.toThrow('newer Mixtura');
    expect(readFileSync(file).equals(bytes)).toBe(true);
  });
});

test.runIf(ON_POSTGRES)('a server answers 503 while PostgreSQL is away, and recovers', async () => {
  const { start, env } = await createInstallation();
  const { url } = await start();
  const admin = await signInAsAdmin(url);
  const name = new URL(env.DATABASE_URL).pathname.slice(1);
  const postgres = new pg.Client(process.env.TEST_DATABASE_URL);
  await postgres.connect();
  onTestFinished(() => postgres.end());

  await postgres.query(`alter database ${name} allow_connections false`);
  await postgres.query(
    'select pg_terminate_backend(pid, 60000) from pg_stat_activity where datname = $1',
    [name],
  );
  const save = keyedSave();
  expect((await createHttpClient(url).send(getHealth)).status).toBe(503);
  expect((await admin.send(saveFormula, save)).status).toBe(503);

  await postgres.query(`alter database ${name} allow_connections true`);
  expect(await admin.call(getHealth)).toEqual({ status: 'ok' });
  expect((await admin.call(saveFormula, save)).uuid).toBe(save.body.uuid);
});
