// Serves Mixtura on throw-away data, with a login for each role and a few consultations.
import { execFile, spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { addConsultations } from './demo-consultations.js';
import { addressOf, signInAt } from './running-server.js';

const MIXTURA = 'dist/server/main.js';
const ADMIN = 'admin@example.com';
const CONSULTANT = 'consultant@example.com';
const STAFF = [
  { role: 'APP_USER', email: CONSULTANT, title: 'Consultant (start here)' },
  { role: 'CONTENT_EDITOR', email: 'editor@example.com', title: 'Content editor' },
  { role: 'LOCAL_ADMIN', email: 'local-admin@example.com', title: 'Local administrator' },
];

const password = `rosehip-${randomInt(100_000, 1_000_000)}`;
const dataDir = mkdtempSync(join(tmpdir(), 'mixtura-demo-'));
// No other setting is passed on, so the demo reaches no real database and no mail server.
const { PORT, HOST } = process.env;
const env = { PORT, HOST, DATA_DIR: dataDir, LOG_LEVEL: 'warn' };

/** @param {{ email: string, role: string }} account */
async function createAccount({ email, role }) {
  const args = [MIXTURA, 'create-account', email, '--role', role, '--password-stdin'];
  const created = promisify(execFile)(process.execPath, args, { env });
  created.child.stdin?.end(password);
  await created;
}

/** Without a language, her translation editor would be read-only. @param {string} url */
async function letLocalAdminTranslate(url) {
  const admin = await signInAt(url, { username: ADMIN, password });
  const path = '/secured/api/admin/local-admin';
  /** @type {{ localAdmins: { kokoBaseUser: object }[] }} */
  const { localAdmins } = await admin.json(path);
  for (const account of localAdmins) {
    const changed = {
      ...account.kokoBaseUser,
      ...account,
      translationLanguages: [{ language: 'de', country: 'DE' }],
    };
    await admin.send(path, JSON.stringify(changed), 'PUT');
  }
}

const server = spawn(process.execPath, [MIXTURA], {
  env: { ...env, ADMIN_EMAIL: ADMIN, ADMIN_PASSWORD: password },
  stdio: ['ignore', 'pipe', 'inherit'],
});
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => server.kill());
server.once('exit', (code) => process.exit(code ?? 0));
process.once('exit', () => {
  server.kill();
  rmSync(dataDir, { recursive: true, force: true });
});

const url = await addressOf(server);
await Promise.all(STAFF.map(createAccount));
await letLocalAdminTranslate(url);
await addConsultations(await signInAt(url, { username: CONSULTANT, password }));

const logins = [...STAFF, { title: 'Administrator', email: ADMIN }];
console.log(`
The Mixtura demo is listening on ${url}

${logins.map(({ title, email }) => `  ${title.padEnd(26)}${email}`).join('\n')}
  ${'Password, for all'.padEnd(26)}${password}

E-mails are written to ${join(dataDir, 'mail')}
Ctrl+C stops the demo and deletes its data.`);
server.stdout.pipe(process.stdout);
