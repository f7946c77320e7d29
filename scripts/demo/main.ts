// Serves Mixtura on throw-away data, with a login for each role and a made-up year of work.
import { execFile, spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { saveRegion } from '@/core/contract/regions';
import { addressOf, signInAt } from '../running-server.js';
import { addHistory, recallBadLot, SALONS } from './history';
import { readBrand, signIn } from './session';
import { addShowcase } from './showcase';

const MIXTURA = 'dist/server/main.js';
const ADMIN = 'admin@example.com';
const CONSULTANT = 'consultant@example.com';
const REGIONS = [...new Set(SALONS.map(({ region }) => region))];
/** The starter's region, and the only one with products on offer. */
const region = 'Europe';
const STAFF = [
  { role: 'APP_USER', email: CONSULTANT, title: 'Consultant (start here)', region },
  { role: 'CONTENT_EDITOR', email: 'editor@example.com', title: 'Content editor', region },
  { role: 'LOCAL_ADMIN', email: 'local-admin@example.com', title: 'Local administrator' },
];

const password = `rosehip-${randomInt(100_000, 1_000_000)}`;
const dataDir = mkdtempSync(join(tmpdir(), 'mixtura-demo-'));
// No other setting is passed on, so the demo reaches no real database and no mail server.
const { PORT, HOST } = process.env;
const env = { PORT, HOST, DATA_DIR: dataDir, LOG_LEVEL: 'warn', DEMO: 'true' };

async function createAccount(account: { email: string; role?: string; region?: string }) {
  const { email, role = 'APP_USER', region = REGIONS[0] ?? '' } = account;
  const options = ['--role', role, '--region', region, '--password-stdin'];
  const args = [MIXTURA, 'create-account', email, ...options];
  const created = promisify(execFile)(process.execPath, args, { env });
  created.child.stdin?.end(password);
  await created;
}

/** Without a language, the translation editor would be read-only. */
async function letLocalAdminTranslate(url: string) {
  const admin = await signInAt(url, { username: ADMIN, password });
  const path = '/secured/api/admin/local-admin';
  const { localAdmins } = await admin.json<{ localAdmins: { kokoBaseUser: object }[] }>(path);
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
console.log('Making up a year of salon work...');
const as = (username: string) => signIn(url, { username, password });
const admin = await as(ADMIN);
const defaultLocale = { language: 'en', country: 'GB' };
for (const name of REGIONS)
  await admin.call(saveRegion, { body: { name, defaultLocale, enabled: true } });
// In turn, since each command locks the database as it opens it.
for (const account of [...STAFF, ...SALONS]) await createAccount(account);
await letLocalAdminTranslate(url);

const consultant = await as(CONSULTANT);
const brand = await readBrand(consultant);
await addShowcase(consultant, brand);
const salons = await Promise.all(
  SALONS.map(async (salon) => ({ ...salon, api: await as(salon.email) })),
);
await recallBadLot(admin, brand, await addHistory(salons, brand));

const logins = [...STAFF, { title: 'Administrator', email: ADMIN }];
console.log(`
The Mixtura demo is listening on ${url}

${logins.map(({ title, email }) => `  ${title.padEnd(26)}${email}`).join('\n')}
  ${'Password, for all'.padEnd(26)}${password}

Everything in it is made up. Open the client Marta Sample, or the administrator's insights.
E-mails are written to ${join(dataDir, 'mail')}
Ctrl+C stops the demo and deletes its data.`);
server.stdout.pipe(process.stdout);
