import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';

async function parseMail(source: Buffer | Readable) {
  const parsed = await simpleParser(source);
  const link = /https?:\S+/.exec(parsed.text)?.[0] ?? '';
  return {
    to: parsed.to.text as string,
    from: parsed.from.value[0].address as string,
    subject: parsed.subject as string,
    text: parsed.text as string,
    html: parsed.html as string,
    headers: parsed.headers as Map<string, unknown>,
    link,
    token: /[\w-]+$/.exec(link)?.[0] ?? '',
  };
}
export type Mail = Awaited<ReturnType<typeof parseMail>>;

/** What a server without SMTP_URL has written, oldest first. */
export async function readMailFolder(dataDir: string) {
  const folder = join(dataDir, 'mail');
  const names = existsSync(folder) ? await readdir(folder) : [];
  const files = names.filter((name) => name.endsWith('.eml')).sort();
  return Promise.all(files.map(async (name) => parseMail(await readFile(join(folder, name)))));
}

const refusal = (responseCode: number) => Object.assign(new Error('Refused'), { responseCode });

/** A real SMTP server on a free loopback port. */
export async function startSmtpServer(options: object = {}) {
  const received: Mail[] = [];
  const faults = { isDown: false, refusedRecipient: '', stall: Promise.resolve() };
  const server = new SMTPServer({
    authOptional: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 100,
    onConnect: (_session, done) =>
      void faults.stall.then(() => done(faults.isDown ? refusal(421) : null)),
    onRcptTo: ({ address }, _session, done) =>
      done(address === faults.refusedRecipient ? refusal(550) : null),
    ...options,
    onData(stream, _session, done) {
      parseMail(stream)
        .then((mail) => received.push(mail))
        .then(() => done(), done);
    },
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    url: `smtp://127.0.0.1:${server.server.address().port}`,
    faults,
    received,
    mailsTo: (address: string) => received.filter(({ to }) => to === address),
    close: () => new Promise((resolve) => server.close(resolve)),
  };
}
export type SmtpServer = Awaited<ReturnType<typeof startSmtpServer>>;

/** The mails that a test server without SMTP_URL has for someone, once its queue is worked off. */
export async function mailsTo(
  server: { runJobs: () => Promise<void>; database: { dataDir: string } },
  address: string,
) {
  await server.runJobs();
  return (await readMailFolder(server.database.dataDir)).filter(({ to }) => to === address);
}
