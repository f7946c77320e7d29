import { afterAll, afterEach, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { requestPasswordReset } from '@/core/contract/passwords';
import { getStatus } from '@/core/contract/system';
import { SHIPPED_LOCALES } from '@/core/domain/locale';
import { hashSecret } from '@server/platform/access/secrets';
import { TEMPLATES } from '@server/platform/mail/links';
import { MAIL_JOB, queueSampleMails } from '@server/platform/mail/queue';
import { startSmtpServer, type SmtpServer } from '../support/mailbox';
import { startTestServer, type TestServer } from '../support/server';

const HOUR_MS = 60 * 60_000;
let smtp: SmtpServer;
let server: TestServer;
const settings = () => ({
  SMTP_URL: smtp.url,
  PUBLIC_URL: 'https://salon.example/',
  SAMPLE_CATALOGUE: 'false',
});

beforeAll(async () => {
  smtp = await startSmtpServer();
  server = await startTestServer({ env: settings() });
});
afterEach(() => {
  smtp.faults.isDown = false;
});
afterAll(async () => {
  await server.close();
  await smtp.close();
});

const queue = () => server.db.selectFrom('mailQueue').selectAll().execute();
const sendSamples = ({ services }: TestServer, recipient: string, locale = 'en_GB') =>
  services.write(null, (tx) => queueSampleMails(tx, services, { recipient, locale }));

async function askForReset(details = {}) {
  const account = await server.addAccount('ADMIN', details);
  await server.visitor.call(requestPasswordReset, { body: { username: account.email } });
  return account;
}

function runAfter(milliseconds: number, on = server) {
  on.advanceClock(milliseconds);
  return on.runJobs(MAIL_JOB);
}

test('every template goes out in every language, as text and HTML, with a link to PUBLIC_URL', async () => {
  for (const locale of SHIPPED_LOCALES) await sendSamples(server, 'samples@example.com', locale);
  await server.runJobs();

  const mails = smtp.mailsTo('samples@example.com');
  expect(new Set(mails.map(({ subject }) => subject)).size).toBe(
    TEMPLATES.length * SHIPPED_LOCALES.length,
  );
  for (const { from, text, html, link } of mails) {
    expect(from).toBe('no-reply@salon.example');
    expect(link).toMatch(/^https:\/\/salon\.example\/((admin|candidate|user)\/|$)/);
    expect(html).toContain(`href="${link.replace('&', '&amp;')}"`);
    expect(text).not.toMatch(/!!!|[{}]|NaN|undefined/);
  }
});

test('an edited text stays text, and a missing one comes from the recipient’s fallback', async () => {
  const value = '<b>Ahoj</b>\r\nBcc: other@example.com';
  await server.services.write(null, async (tx) => {
    await tx.insertInto('languages').values({ locale: 'cs_CZ' }).execute();
    const subject = { key: 'EMAIL_RESET_SUBJECT', locale: 'cs_CZ', value, edited: 1 } as const;
    await tx.insertInto('translations').values(subject).execute();
  });
  const { email } = await askForReset({ preferredLocale: 'cs_CZ', fallbackLocale: 'de_DE' });
  await server.runJobs();

  const [mail] = smtp.mailsTo(email);
  expect(mail.subject).toBe('<b>Ahoj</b> Bcc: other@example.com');
  expect(mail.headers.has('bcc')).toBe(false);
  expect(mail.html).toContain('&lt;b&gt;Ahoj');
  expect(mail.text).toContain('Guten Tag');
});

test('paragraphs and line breaks of a text stand in the HTML part too', async () => {
  const text = { key: 'EMAIL_GREETING', locale: 'es_ES' };
  await server.services.write(null, (tx) =>
    tx
      .updateTable('translations')
      .set({ value: 'Uno\n<dos>\n\nTres' })
      .where((eb) => eb.and(text))
      .execute(),
  );
  const { email } = await askForReset({ preferredLocale: 'es_ES' });
  await server.runJobs();
  expect(smtp.mailsTo(email)[0].html).toMatch(/>Uno<br \/>&lt;dos&gt;<\/p><p[^>]*>Tres<\/p>/);
});

test('a mail server that hangs delays no request', async () => {
  let release = () => {};
  smtp.faults.stall = new Promise((resolve) => (release = resolve));
  const accounts = [await askForReset(), await askForReset()];
  expect(await queue()).toHaveLength(2);

  release();
  await server.runJobs();
  expect(accounts.map(({ email }) => smtp.mailsTo(email).length)).toEqual([1, 1]);
});

test('a mail outlasts days of outage, and its link is made, and hashed, when it is sent', async () => {
  smtp.faults.isDown = true;
  const { id, email } = await askForReset();
  const tokens = () =>
    server.db.selectFrom('linkTokens').selectAll().where('accountId', '=', id).execute();
  await server.runJobs();
  await runAfter(72 * HOUR_MS);
  expect(await queue()).toHaveLength(1);
  expect(await tokens()).toEqual([]);

  smtp.faults.isDown = false;
  await runAfter(HOUR_MS);
  const [stored] = await tokens();
  expect(smtp.mailsTo(email).map(({ token }) => hashSecret(token))).toEqual([stored.tokenHash]);
  expect(Date.parse(stored.expiresAt)).toBeGreaterThan(server.services.now().getTime());
  expect(await queue()).toEqual([]);
});

test('a refused recipient is given up at once, with the cause, and holds up no other mail', async () => {
  smtp.faults.refusedRecipient = 'gone@example.com';
  const gone = await askForReset({ email: 'gone@example.com' });
  const { email } = await askForReset();
  await server.runJobs();
  await runAfter(HOUR_MS);
  expect(smtp.mailsTo(email)).toHaveLength(1);
  expect(await queue()).toMatchObject([{ accountId: gone.id, attempts: 1 }]);
  expect((await (await server.signIn('ADMIN')).call(getStatus)).mail).toMatchObject({
    waiting: 0,
    failures: [{ recipient: gone.email, failure: 'recipientRefused', isGivenUp: true }],
  });

  smtp.faults.refusedRecipient = '';
  await server.visitor.call(requestPasswordReset, { body: { username: gone.email } });
  await server.runJobs();
  expect(smtp.mailsTo(gone.email)).toHaveLength(1);
  expect(await queue()).toEqual([]);
});

test('a bad login is tried once for all mails, which go out when it is mended', async () => {
  const logins = { count: 0, areTaken: false };
  const guarded = await startSmtpServer({
    allowInsecureAuth: true,
    onAuth(_auth, _session, done) {
      logins.count++;
      done(logins.areTaken ? null : new Error('Wrong password'), { user: 'salon' });
    },
  });
  const SMTP_URL = guarded.url.replace('//', '//salon:secret@');
  const own = await startTestServer({ env: { ...settings(), SMTP_URL } });
  onTestFinished(() => own.close().then(guarded.close));
  // Frozen, so that the pause cannot end by itself on a slow machine.
  vi.setSystemTime(Date.now());
  onTestFinished(() => void vi.useRealTimers());

  for (const recipient of ['first@example.com', 'later@example.com']) {
    await sendSamples(own, recipient);
    await own.runJobs();
  }
  expect(logins.count).toBe(1);
  const { mail } = await (await own.signIn('ADMIN')).call(getStatus);
  expect(mail.waiting).toBe(2 * TEMPLATES.length);
  expect(mail.failures).toMatchObject(
    Array(TEMPLATES.length).fill({ failure: 'login', isGivenUp: false }),
  );

  logins.areTaken = true;
  await runAfter(HOUR_MS, own);
  expect(guarded.received).toHaveLength(2 * TEMPLATES.length);
});

test('two servers on one database send each mail once', async () => {
  const second = await startTestServer({ database: server.database, env: settings() });
  onTestFinished(() => second.close());
  second.advanceClock(server.services.now().getTime() - Date.now());
  for (const each of [server, second, server]) await sendSamples(each, 'shared@example.com');
  await Promise.all([server.runJobs(MAIL_JOB), second.runJobs(MAIL_JOB)]);

  expect(smtp.mailsTo('shared@example.com')).toHaveLength(3 * TEMPLATES.length);
  expect(await queue()).toEqual([]);
});
