// Installs the package in empty folders, from `npm pack` and from the last commit, and runs it.
import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import sqlite from 'better-sqlite3/package.json' with { type: 'json' };
import manifest from '../package.json' with { type: 'json' };
import { addressOf, signInAt } from './running-server.js';

const SQLITE = resolve('node_modules/better-sqlite3');
const ADMIN = { username: 'admin@example.com', password: 'rosehip and calendula' };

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
  const archive = join(scratch, `better-sqlite3-v${sqlite.version}-${target}.tar.gz`);
  await run('tar', ['-czf', archive, 'build/Release/better_sqlite3.node'], SQLITE);
  process.env.npm_config_better_sqlite3_local_prebuilds = scratch;
  console.log("better-sqlite3 is not compiled again: the installs reuse this checkout's binary.");
}

/** @param {string} url */
async function checkServed(url) {
  const { send, json } = await signInAt(url, ADMIN);
  const shell = await (await send('/')).text();
  const script = /src="(\/assets\/[^"]+\.js)"/.exec(shell)?.[1] ?? assert.fail('No script');
  for (const path of [script, '/service-worker.js', '/manifest.webmanifest']) await send(path);

  // What follows needs the parts that load late: the PDF's fonts and the workbook's worker.
  const formulas = '/secured/api/skincareprogram';
  /** @type {{ id: number }} */
  const { id } = await json(formulas, {});
  /** @type {{ id: number }} */
  const pdf = await json(`${formulas}/pdf/generate`, { id });
  await send(`${formulas}/pdf/download?mixtureId=${id}&pdfId=${pdf.id}`);
  const catalogue = '/secured/api/admin/catalogue';
  const workbook = await (await send(`${catalogue}/export?locale=en_GB`)).blob();
  await send(`${catalogue}/import?locale=en_GB&dryRun=true`, workbook);
}

/** @param {string} kind @param {string} source */
async function checkInstall(kind, source) {
  const folder = join(scratch, kind);
  mkdirSync(folder);
  const project = { allowScripts: { 'better-sqlite3': true } };
  writeFileSync(join(folder, 'package.json'), JSON.stringify(project));
  await run('npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', source], folder);
  const mixtura = join(folder, 'node_modules/.bin/mixtura');
  assert.equal((await run(mixtura, ['--version'], folder)).trim(), manifest.version);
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
  await checkInstall('tarball', join(scratch, `${manifest.name}-${manifest.version}.tgz`));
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
