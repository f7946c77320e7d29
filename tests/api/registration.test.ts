import { expect, test } from 'vitest';
import { confirmCandidate, getOpenRegions, registerCandidate } from '@/core/contract/registration';
import { toLocale } from '@/core/domain/locale';
import { MAIL_REQUEST_LIMITS } from '@server/identity/throttle/mail-requests';
import { mailsTo, type Mail } from '../support/mailbox';
import { serverForTests } from '../support/server';

const DAY_MS = 24 * 60 * 60_000;
const server = serverForTests();

const register = (email: string, changes = {}) =>
  server.visitor.send(registerCandidate, {
    body: {
      email,
      preferredLocale: toLocale('pl_PL'),
      fallbackLocale: toLocale('en_GB'),
      regionId: 1,
      termsConfirmed: true,
      privacyPolicyConfirmed: true,
      ...changes,
    },
  });
const confirm = ({ link }: Mail, changes = {}) =>
  server.visitor.send(confirmCandidate, {
    body: { ...Object.fromEntries(new URL(link).searchParams), ...changes },
  });
const candidateOf = (email: string) =>
  server.db.selectFrom('candidates').selectAll().where('email', '=', email).executeTakeFirst();

async function registerAndRead(email: string, changes = {}) {
  expect((await register(email, changes)).status).toBe(200);
  return (await mailsTo(server, email)).at(-1) as Mail;
}

test('an address is confirmed by a link in the candidate’s language, which works once', async () => {
  await register(' Ola@Example.com ', { name: 'Ola', surname: null });
  const [mail] = await mailsTo(server, 'ola@example.com');
  expect(mail.subject).toBe('Potwierdź adres e-mail w aplikacji Mixtura');
  expect(await candidateOf(mail.to)).toMatchObject({ name: 'Ola', surname: '', emailConfirmed: 0 });

  expect((await confirm(mail)).status).toBe(200);
  expect(await candidateOf(mail.to)).toMatchObject({ emailConfirmed: 1 });
  expect((await confirm(mail)).status).toBe(400);
});

test('a link confirms only its own candidate, and only for 7 days', async () => {
  const mail = await registerAndRead('late@example.com');
  await register('other@example.com');
  expect((await confirm(mail, { id: (await candidateOf('other@example.com'))?.id })).status).toBe(
    400,
  );

  server.advanceClock(7 * DAY_MS + 1000);
  expect((await confirm(mail)).fault.translationKey).toBe('ERROR_LINK_INVALID');
});

test('registering again replaces an unconfirmed application and its link', async () => {
  const first = await registerAndRead('twice@example.com', { name: 'First' });
  const second = await registerAndRead('twice@example.com', { name: 'Second' });

  expect((await confirm(first)).status).toBe(400);
  expect((await confirm(second)).status).toBe(200);
  expect(await candidateOf('twice@example.com')).toMatchObject({ name: 'Second' });
});

test('a known address gets the same answer as a new one, and nothing changes', async () => {
  const account = await server.addAccount('APP_USER');
  await confirm(await registerAndRead('known@example.com', { name: 'Owner' }));
  const usual = await register('new@example.com');

  for (const email of [account.email, 'known@example.com']) {
    expect(await register(email, { name: 'Stranger' })).toMatchObject({
      status: 200,
      text: usual.text,
    });
  }
  expect(await candidateOf(account.email)).toBeUndefined();
  expect(await candidateOf('known@example.com')).toMatchObject({
    name: 'Owner',
    emailConfirmed: 1,
  });
  expect(await mailsTo(server, account.email)).toEqual([]);
});

test('a disabled region is not offered, and takes no candidate', async () => {
  const closed = await server.addRegion('Closed', 0);
  expect((await server.visitor.call(getOpenRegions)).map(({ id }) => id)).toEqual([1]);
  const { fault } = await register('closed@example.com', { regionId: closed.id });
  expect(fault).toEqual({ translationKey: 'ERROR_REGION_CLOSED', field: 'regionId' });
});

test.each([
  ['email', 'a@example.com\r\nBcc: b@example.com', 'ERROR_EMAIL'],
  ['termsConfirmed', false, 'ERROR_MUST_ACCEPT'],
  ['privacyPolicyConfirmed', undefined, 'ERROR_REQUIRED'],
  ['fallbackLocale', toLocale('pl_PL'), 'USER_FALLBACK_SAME_AS_PREFERRED'],
  ['preferredLocale', toLocale('fi_FI'), 'ERROR_UNKNOWN_LANGUAGE'],
  ['name', 'a'.repeat(201), 'ERROR_TOO_LONG'],
  ['surname', 'a\0b', 'ERROR_BAD_CHARACTER'],
])('a bad %s is refused, and named', async (field, value, translationKey) => {
  const reply = await register('bad@example.com', { [field]: value });
  expect(reply).toMatchObject({ status: 400, fault: { field, translationKey } });
});

test('one inbox cannot be flooded', async () => {
  for (let sent = 0; sent < MAIL_REQUEST_LIMITS.recipient; sent++) {
    expect((await register('flood@example.com')).status).toBe(200);
  }
  expect((await register('flood@example.com')).status).toBe(429);
});
