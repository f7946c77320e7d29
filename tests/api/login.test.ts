import { decodeJwt } from 'jose';
import { describe, expect, test } from 'vitest';
import { logIn, logOut, refreshLogin } from '@/core/contract/authorization';
import { endLogins } from '@server/identity/logins/logins';
import { createHttpClient } from '../support/http-client';
import { PASSWORD, serverForTests } from '../support/server';

const DAY_MS = 24 * 60 * 60 * 1000;
const server = serverForTests();
const refreshWith = (refreshToken: string) =>
  server.visitor.send(refreshLogin, { body: { refreshToken } });

describe('signing in', () => {
  test('ignores case and spaces in the address, and gives the specified claims', async () => {
    const { email, uid } = await server.addAccount('LOCAL_ADMIN', { preferredLocale: 'pl_PL' });
    const claims = decodeJwt((await server.logInAs(` ${email.toUpperCase()} `)).token);

    expect(claims).toMatchObject({
      sub: email,
      uid,
      authorities: 'LOCAL_ADMIN',
      preferredLanguage: 'pl_PL',
      fallbackLocale: 'en_GB',
      mustResetPassword: false,
      exp: Number(claims.iat) + 900,
    });
    expect(await server.auditTrail(email)).toEqual(['LOGIN_ATTEMPT', 'LOGIN_SUCCESS']);
  });

  test('fails alike for a wrong password and an unknown, disabled or invited account', async () => {
    const known = await server.addAccount('APP_USER');
    const disabled = await server.addAccount('APP_USER', { enabled: 0 });
    const invited = await server.addAccount('APP_USER', { passwordHash: null });

    for (const [username, password] of [
      [known.email, 'not her password'],
      ['nobody@example.com', PASSWORD],
      [disabled.email, PASSWORD],
      [invited.email, PASSWORD],
    ] as const) {
      const { status, fault } = await server.visitor.send(logIn, { body: { username, password } });
      expect([status, fault]).toEqual([401, { translationKey: 'ERROR_WRONG_CREDENTIALS' }]);
      expect(await server.auditTrail(username)).toEqual(['LOGIN_ATTEMPT']);
    }
  });

  test('never repeats the password in an error', async () => {
    const body = { username: 'not an address', password: PASSWORD };
    const { status, text, fault } = await server.visitor.send(logIn, { body });
    expect([status, fault.field]).toEqual([400, 'username']);
    expect(text).not.toContain(PASSWORD);
  });
});

describe('a login', () => {
  test('outlives its bearer token, for as long as the device stays in contact', async () => {
    const user = await server.signIn();
    expect((await user.send(refreshLogin)).status).toBe(200);

    server.advanceClock(29 * DAY_MS);
    expect((await user.send(refreshLogin)).status).toBe(401);
    expect((await refreshWith(user.refreshToken)).status).toBe(200);
    server.advanceClock(29 * DAY_MS);
    expect((await refreshWith(user.refreshToken)).status).toBe(200);
    server.advanceClock(31 * DAY_MS);
    expect((await refreshWith(user.refreshToken)).code).toBe('UNAUTHENTICATED');
  });

  test('ends at logout, and the user’s other device stays signed in', async () => {
    const tablet = await server.signIn();
    const phone = await server.logInAs(tablet.email);
    await tablet.call(logOut);

    expect((await tablet.send(refreshLogin)).status).toBe(401);
    expect((await refreshWith(tablet.refreshToken)).status).toBe(401);
    expect((await phone.send(refreshLogin)).status).toBe(200);
    expect(await server.auditTrail(tablet.email)).toContain('LOGOUT');
  });

  test('can be ended on all devices at once', async () => {
    const user = await server.signIn();
    await server.services.write(null, (tx) => endLogins(tx, user.id));
    expect((await user.send(refreshLogin)).status).toBe(401);
  });

  test('is not opened by a token whose claims were changed', async () => {
    const { token } = await server.signIn();
    const [head, , signature] = token.split('.');
    const claims = JSON.stringify({ ...decodeJwt(token), authorities: 'ADMIN' });
    const changed = [head, Buffer.from(claims).toString('base64url'), signature].join('.');
    expect((await createHttpClient(server.url, changed).send(refreshLogin)).status).toBe(401);
  });
});
