import { mkdir, rename, writeFile } from 'node:fs/promises';
import { isIP } from 'node:net';
import { join } from 'node:path';
import { createTransport, type SendMailOptions } from 'nodemailer';
import { randomSecret } from '../access/secrets';
import type { Services } from '../services';
import type { Message } from './compose';

/** In milliseconds. Nodemailer's own run to minutes, and would hold up a shutdown. */
const TIMEOUTS = { connectionTimeout: 10_000, greetingTimeout: 10_000, socketTimeout: 20_000 };

function senderOf({ settings, publicUrl }: Services, name: string): SendMailOptions['from'] {
  const { hostname } = new URL(publicUrl);
  const domain = isIP(hostname) || hostname.startsWith('[') ? 'localhost' : hostname;
  return settings.mailFrom ?? { name, address: `no-reply@${domain}` };
}

/** Nodemailer reads options from the query, where those of the operator win. */
function transportUrl(smtpUrl: string, password: string | undefined): string {
  const url = new URL(smtpUrl);
  if (password) url.password = encodeURIComponent(password);
  for (const [name, milliseconds] of Object.entries(TIMEOUTS)) {
    if (!url.searchParams.has(name)) url.searchParams.set(name, String(milliseconds));
  }
  return url.href;
}

async function writeToFolder(mail: SendMailOptions, { settings, now }: Services): Promise<void> {
  const transport = createTransport({ streamTransport: true, buffer: true, newline: 'windows' });
  const { message } = await transport.sendMail(mail);
  const folder = join(settings.dataDir, 'mail');
  const file = join(folder, `${now().toISOString().replaceAll(':', '-')}-${randomSecret(6)}`);
  // A link in it opens an account. The rename shows a reader only whole files.
  await mkdir(folder, { recursive: true, mode: 0o700 });
  await writeFile(`${file}.part`, message, { mode: 0o600 });
  await rename(`${file}.part`, `${file}.eml`);
}

/** Hands a message to the mail server or, where none is set, writes it to a file. */
export async function deliver(
  { senderName, ...message }: Message,
  services: Services,
): Promise<void> {
  const { smtpUrl, smtpPassword } = services.settings;
  const mail = {
    ...message,
    from: senderOf(services, senderName),
    // Mail programs show the logo only as an attachment.
    attachDataUrls: true,
    headers: { 'Auto-Submitted': 'auto-generated' },
  };
  if (smtpUrl) await createTransport(transportUrl(smtpUrl, smtpPassword)).sendMail(mail);
  else await writeToFolder(mail, services);
}
