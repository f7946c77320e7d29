// Installs the package in empty folders, from `npm pack` and from the last commit, and runs it.
import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { addressOf } from './server-address.js';

const SQLITE = resolve('node_modules/better-sqlite3');
const ADMIN = { username: 'admin@example.com', password: 'rosehip and calendula' };

/** @param {string} folder */
const manifestIn = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
const { name, version } = manifestIn('.');
const scratch = mkdtempSync(join(tmpdir(), 'mixtura-package-'));
process.once('exit', () => rmSync(scratch, { recursive: true, force: true }));

/** @type {(program: string, args: string[], cwd?: string) => Promise<string>} */
const run = async (program, args, cwd) => {
  const env = { ...process.env, DATA_DIR: '', DATABASE_URL: '' };
  return (await promisify(execFile)(program, args, { cwd, env })).stdout;
};

/** Every install script runs, but better-sqlite3's finds this binary, and so compiles none. */
async function offerCompiledSqlite() {
  const { platform, arch, versions } = process;
  const target = `node-v${versions.modules}-${platform}-${arch}`;
  const archive = join(scratch, `better-sqlite3-v${manifestIn(SQLITE).version}-${target}.tar.gz`);
  await run('tar', ['-czf', archive, 'build/Release/better_sqlite3.node'], SQLITE);
  process.env.npm_config_better_sqlite3_local_prebuilds = scratch;
  console.log("better-sqlite3 is not compiled again: the installs reuse this checkout's binary.");
}

/** @param {string} url */
async function checkServed(url) {
  /** @type {(path: string, request?: RequestInit) => Promise<Response>} */
  const ask = async (path, request) => {
    const reply = await fetch(url + path, request);
    assert.equal(reply.status, 200, path);
    return reply;
  };
  const shell = await (await ask('/')).text();
  const script = /src="(\/assets\/[^"]+\.js)"/.exec(shell)?.[1] ?? assert.fail('No script');
  for (const path of [script, '/service-worker.js', '/manifest.webmanifest']) await ask(path);

  // What follows needs the parts that load late: the PDF's fonts and the workbook's worker.
  const login = { method: 'POST', body: JSON.stringify(ADMIN) };
  const { token } = await (await ask('/public/api/authorization/login', login)).json();
  const headers = { Authorization: `Bearer ${token}` };
  /** @type {(path: string, body?: BodyInit) => Promise<Response>} */
  const call = (path, body) =>
    ask(`/secured/api${path}`, { method: body ? 'POST' : 'GET', headers, body });
  const { id } = await (await call('/skincareprogram', '{}')).json();
  const pdf = await (await call('/skincareprogram/pdf/generate', JSON.stringify({ id }))).json();
  await call(`/skincareprogram/pdf/download?mixtureId=${id}&pdfId=${pdf.id}`);
  const workbook = await (await call('/admin/catalogue/export?locale=en_GB')).blob();
  await call('/admin/catalogue/import?locale=en_GB&dryRun=true', workbook);
}

/** @param {string} kind @param {string} source */
async function checkInstall(kind, source) {
  const folder = join(scratch, kind);
  mkdirSync(folder);
  const manifest = { allowScripts: { 'better-sqlite3': true } };
  writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest));
  await run('npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', source], folder);
  const mixtura = join(folder, 'node_modules/.bin/mixtura');
  assert.equal((await run(mixtura, ['--version'], folder)).trim(), version);
  assert.match(await run(mixtura, ['--help'], folder), /mixtura restore FILE/);

  const admin = { ADMIN_EMAIL: ADMIN.username, ADMIN_PASSWORD: ADMIN.password };
  const env = { PATH: process.env.PATH, PORT: '0', ...admin };
  const server = spawn(mixtura, { cwd: folder, env, stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(server, 'exit');
  try {
    await checkServed(await addressOf(server));
    await run(mixtura, ['backup', 'backup.sqlite'], folder);
  } finally {
    server.kill();
  }
  assert.deepEqual(await exited, [0, null]);
  console.log(`Installed from ${kind}, mixtura serves the app.`);
}

async function checkTarball() {
  await run('npm', ['pack', '--pack-destination', scratch]);
  await checkInstall('tarball', join(scratch, `${name}-${version}.tgz`));
}

async function checkGit() {
  const commit = (await run('git', ['rev-parse', 'HEAD'])).trim();
  await checkInstall('git', `git+${pathToFileURL('.').href}#${commit}`);
}

await offerCompiledSqlite();
// Both end before either is reported, so that no server is left behind.
for (const outcome of await Promise.allSettled([checkTarball(), checkGit()])) {
  if (outcome.status === 'fulfilled') continue;
  console.error(outcome.reason);
  process.exitCode = 1;
}
