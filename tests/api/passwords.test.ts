import { decodeJwt } from 'jose';
import { describe, expect, test } from 'vitest';
import { logIn, refreshLogin } from '@/core/contract/authorization';
import { changePassword, requestPasswordReset, setPasswordByLink } from '@/core/contract/passwords';
import { issueInvitationLink } from '@server/platform/mail/links';
import { queueInvitation } from '@server/platform/mail/queue';
import { mailsTo } from '../support/mailbox';
import { PASSWORD, serverForTests } from '../support/server';

const MINUTE_MS = 60_000;
const NEW_PASSWORD = 'żurawina and sea salt';
const server = serverForTests();

const twice = (password: string) => ({ password, passwordRepeated: password });
const askForReset = (username: string) =>
  server.visitor.send(requestPasswordReset, { body: { username } });
const setByLink = (username: string, token: string, passwords = twice(NEW_PASSWORD)) =>
  server.visitor.send(setPasswordByLink, { body: { username, token, ...passwords } });
const loginStatus = async (username: string, password: string) =>
  (await server.visitor.send(logIn, { body: { username, password } })).status;
const refreshStatus = async ({ refreshToken }: { refreshToken: string }) =>
  (await server.visitor.send(refreshLogin, { body: { refreshToken } })).status;

async function resetToken(email: string) {
  await askForReset(email);
  return (await mailsTo(server, email)).at(-1)?.token ?? '';
}

describe('a reset', () => {
  test('sets the password, ends the logins, voids every link, and is audited', async () => {
    const user = await server.signIn();
    const [earlier, token] = [await resetToken(user.email), await resetToken(user.email)];

    expect((await setByLink(user.email, token)).status).toBe(200);
    expect((await setByLink(user.email, earlier)).status).toBe(400);
    expect((await server.auditTrail(user.email)).slice(4)).toEqual([
      'PASSWORD_RESET_REQUEST',
      'PASSWORD_RESET_REQUEST_SUCCESS',
      'PASSWORD_RESET_ATTEMPT',
      'PASSWORD_RESET_SUCCESS',
      'PASSWORD_RESET_ATTEMPT',
    ]);
    expect(await refreshStatus(user)).toBe(401);
    expect(await loginStatus(user.email, PASSWORD)).toBe(401);
    expect(await loginStatus(user.email, NEW_PASSWORD)).toBe(200);
  });

  test('answers alike for an unknown or disabled account, and sends it nothing', async () => {
    const usual = await askForReset((await server.addAccount('APP_USER')).email);
    const disabled = await server.addAccount('APP_USER', { enabled: 0 });
    for (const email of ['nobody@example.com', disabled.email]) {
      expect(await askForReset(email)).toMatchObject({ status: 200, text: usual.text });
      expect(await mailsTo(server, email)).toEqual([]);
    }
  });

  test('works once, even when sent twice at the same moment', async () => {
    const { email } = await server.addAccount('APP_USER');
    const token = await resetToken(email);
    const replies = await Promise.all([setByLink(email, token), setByLink(email, token)]);
    expect(replies.map(({ status }) => status).sort((a, b) => a - b)).toEqual([200, 400]);
  });

  test('works for its own account only, and for 30 minutes', async () => {
    const [own, other] = [await server.addAccount('APP_USER'), await server.addAccount('ADMIN')];
    const token = await resetToken(own.email);
    expect((await setByLink(other.email, token)).status).toBe(400);
    expect((await setByLink('nobody@example.com', 'unknown')).status).toBe(400);

    server.advanceClock(31 * MINUTE_MS);
    expect((await setByLink(own.email, token)).fault.translationKey).toBe('ERROR_LINK_INVALID');
  });

  test('keeps its link through refused passwords', async () => {
    const { email } = await server.addAccount('APP_USER');
    const token = await resetToken(email);
    const faultFor = async (passwords) => (await setByLink(email, token, passwords)).fault;

    for (const common of [
      'Password123',
      '123456789',
      'qwertyuiop',
      'ababababab',
      'Mixtura2026!',
      email,
    ]) {
      expect(await faultFor(twice(common))).toEqual({
        translationKey: 'ERROR_PASSWORD_COMMON',
        field: 'password',
      });
    }
    expect(await faultFor(twice('8 letter'))).toMatchObject({ translationKey: 'ERROR_TOO_SHORT' });
    expect(await faultFor(twice('long'.repeat(65)))).toMatchObject({ param: '256' });
    expect(await faultFor({ password: NEW_PASSWORD, passwordRepeated: PASSWORD })).toEqual({
      translationKey: 'ERROR_PASSWORDS_DIFFER',
      field: 'passwordRepeated',
    });
    expect((await setByLink(email, token, twice('long'.repeat(64)))).status).toBe(200);
  });
});

test('an invitation, mailed or copied, sets a first password for 7 days', async () => {
  const { services } = server;
  const mailed = await server.addAccount('APP_USER', { passwordHash: null });
  const copied = await server.addAccount('APP_USER', { passwordHash: null });
  await services.write(null, (tx) => queueInvitation(tx, services, mailed));
  const link = await services.write(null, (tx) => issueInvitationLink(tx, services, copied.id));
  const [mail] = await mailsTo(server, mailed.email);

  server.advanceClock((7 * 24 * 60 - 1) * MINUTE_MS);
  expect((await setByLink(copied.email, link.split('/').at(-1) ?? '')).status).toBe(200);
  expect(await loginStatus(copied.email, NEW_PASSWORD)).toBe(200);
  server.advanceClock(2 * MINUTE_MS);
  expect(mail.link).toBe(`${server.url}/user/forgotten-password/${mail.token}`);
  expect((await setByLink(mailed.email, mail.token)).status).toBe(400);
});

describe('a change while signed in', () => {
  test('needs no current password from a fresh login, and ends every login', async () => {
    const user = await server.signIn();
    const otherDevice = await server.logInAs(user.email);
    await user.call(changePassword, { body: twice(NEW_PASSWORD) });

    expect([await refreshStatus(user), await refreshStatus(otherDevice)]).toEqual([401, 401]);
    expect(await server.auditTrail(user.email)).toContain('CHANGE_PASSWORD_SUCCESS');
    expect(await loginStatus(user.email, NEW_PASSWORD)).toBe(200);
  });

  test('needs the right current password after 5 minutes', async () => {
    const user = await server.signIn();
    server.advanceClock(5 * MINUTE_MS);
    const change = (currentPassword?: string) =>
      user.send(changePassword, { body: { ...twice(NEW_PASSWORD), currentPassword } });

    expect((await change()).fault).toEqual({
      translationKey: 'ERROR_REQUIRED',
      field: 'currentPassword',
    });
    expect((await change('a guess')).fault.translationKey).toBe('ERROR_PASSWORD_WRONG');
    expect((await change(PASSWORD)).status).toBe(200);
  });

  test('when forced, needs only a password that is really new', async () => {
    const user = await server.signIn('APP_USER', { mustResetPassword: 1 });
    server.advanceClock(6 * MINUTE_MS);
    const { fault } = await user.send(changePassword, { body: twice(PASSWORD) });
    expect(fault.translationKey).toBe('ERROR_PASSWORD_UNCHANGED');

    await user.call(changePassword, { body: twice(NEW_PASSWORD) });
    const again = await server.logInAs(user.email, NEW_PASSWORD);
    expect(decodeJwt(again.token).mustResetPassword).toBe(false);
  });
});
