import { beforeEach, expect, test } from 'vitest';
import { logIn, refreshLogin } from '@/core/contract/authorization';
import { changePassword, requestPasswordReset, setPasswordByLink } from '@/core/contract/passwords';
import { GUESS_LIMITS } from '@server/identity/throttle/guesses';
import { MAIL_REQUEST_LIMITS } from '@server/identity/throttle/mail-requests';
import { PASSWORD_LIMITS } from '@server/platform/work/shares';
import { mailsTo } from '../support/mailbox';
import { PASSWORD, serverForTests } from '../support/server';

const WINDOW_MS = 15 * 60_000;
const WRONG = 'a wrong guess';
const NEW_PASSWORDS = { password: 'quince and clay', passwordRepeated: 'quince and clay' };
const server = serverForTests({ env: { TRUST_PROXY: 'true' } });
beforeEach(() => server.advanceClock(WINDOW_MS));

/** The header by which the trusted proxy names a sender. */
const from = (sender: number) => ({ 'X-Forwarded-For': `192.0.2.${sender}` });
const tryLogin = (sender: number, username: string, password: string) =>
  server.visitor.send(logIn, { body: { username, password }, headers: from(sender) });
const askForReset = (sender: number, username: string) =>
  server.visitor.send(requestPasswordReset, { body: { username }, headers: from(sender) });

/** Sends all at once, and counts the replies by status. */
async function burst(count: number, send: (index: number) => Promise<{ status: number }>) {
  const tally: Record<number, number> = {};
  for (const { status } of await Promise.all(Array.from({ length: count }, (_, i) => send(i)))) {
    tally[status] = (tally[status] ?? 0) + 1;
  }
  return tally;
}

test('a burst of guesses stops at the limit, for that sender and for a while', async () => {
  const { email } = await server.addAccount('APP_USER');
  const tally = await burst(GUESS_LIMITS.pair + 5, () => tryLogin(1, email, WRONG));
  expect(tally).toEqual({ 401: GUESS_LIMITS.pair, 429: 5 });

  const refused = await tryLogin(1, email, PASSWORD);
  expect(refused.fault).toEqual({ translationKey: 'ERROR_THROTTLED', param: '15' });
  expect(Number(refused.headers.get('Retry-After'))).toBeGreaterThan(0);
  expect((await tryLogin(2, email, PASSWORD)).status).toBe(200);
  server.advanceClock(WINDOW_MS);
  expect((await tryLogin(1, email, PASSWORD)).status).toBe(200);
});

test('right passwords never count, and one colleague’s mistakes stop no other', async () => {
  const [forgetful, colleague] = [
    await server.addAccount('APP_USER'),
    await server.addAccount('APP_USER'),
  ];
  await burst(GUESS_LIMITS.pair, () => tryLogin(1, forgetful.email, WRONG));
  const count = GUESS_LIMITS.pair + 2;
  expect(await burst(count, () => tryLogin(1, colleague.email, PASSWORD))).toEqual({ 200: count });
});

test('a sender past its share of hashing gets 429, renews logins, and holds up no other', async () => {
  const { email, refreshToken } = await server.signIn();
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  const share = PASSWORD_LIMITS.runningPerOwner + PASSWORD_LIMITS.waitingPerOwner;
  const flood = Array.from({ length: share }, () =>
    server.services.shares.password('192.0.2.1', () => held),
  );
  const refused = await tryLogin(1, email, PASSWORD);
  expect(refused).toMatchObject({ status: 429, fault: { translationKey: 'ERROR_SERVER_BUSY' } });
  expect(Number(refused.headers.get('Retry-After'))).toBeGreaterThan(0);

  const other = tryLogin(2, email, PASSWORD);
  const renew = () =>
    server.visitor.send(refreshLogin, { body: { refreshToken }, headers: from(1) });
  expect(await burst(200, renew)).toEqual({ 200: 200 });
  release();
  await Promise.all(flood);
  expect((await other).status).toBe(200);
  expect((await tryLogin(1, email, PASSWORD)).status).toBe(200);
});

test('guesses from many senders leave each new one fewer, and the account’s owner a way in', async () => {
  const { email } = await server.addAccount('APP_USER');
  await burst(GUESS_LIMITS.account, (index) => tryLogin(index, email, WRONG));

  expect(await burst(3, () => tryLogin(100, email, WRONG))).toEqual({ 401: 2, 429: 1 });
  expect((await tryLogin(101, email, PASSWORD)).status).toBe(200);
});

test('one sender cannot try account after account', async () => {
  const tally = await burst(GUESS_LIMITS.address + 1, (index) =>
    server.visitor.send(setPasswordByLink, {
      body: { username: `guess.${index}@example.com`, token: WRONG, ...NEW_PASSWORDS },
      headers: from(1),
    }),
  );
  expect(tally).toEqual({ 400: GUESS_LIMITS.address, 429: 1 });
});

test('an unattended tablet gives no more guesses than the login page', async () => {
  const user = await server.signIn();
  const body = { ...NEW_PASSWORDS, currentPassword: WRONG };
  const tally = await burst(GUESS_LIMITS.pair + 1, () => user.send(changePassword, { body }));
  expect(tally).toEqual({ 400: GUESS_LIMITS.pair, 429: 1 });
});

test('a reset lets a throttled owner in at once', async () => {
  const { email } = await server.addAccount('APP_USER');
  await burst(GUESS_LIMITS.pair, () => tryLogin(1, email, WRONG));
  await askForReset(1, email);
  const [{ token }] = await mailsTo(server, email);
  await server.visitor.call(setPasswordByLink, {
    body: { username: email, token, ...NEW_PASSWORDS },
  });
  expect((await tryLogin(1, email, NEW_PASSWORDS.password)).status).toBe(200);
});

test('reset requests are limited by inbox, known or not, and by sender', async () => {
  const { recipient, address } = MAIL_REQUEST_LIMITS;
  for (const email of [(await server.addAccount('APP_USER')).email, 'nobody@example.com']) {
    const tally = await burst(recipient + 1, (index) => askForReset(index, email));
    expect(tally).toEqual({ 200: recipient, 429: 1 });
  }
  const tally = await burst(address + 1, (index) => askForReset(100, `${index}@example.com`));
  expect(tally).toEqual({ 200: address, 429: 1 });
});
