// Installs and builds what is missing or stale. It runs before any package is there.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, lstatSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** @typedef {{ command: string, inputs: string[], record: string }} Step */

const BUILD_INPUTS = ['src', 'server', 'sw', 'public', 'build', 'index.html', 'package.json'];
const CONFIGS = readdirSync('.').filter((name) => name.endsWith('.ts'));

const INSTALL = {
  command: 'npm ci --include=dev --no-audit --no-fund',
  inputs: ['package-lock.json'],
  record: 'node_modules/.fingerprint',
};
const BUILD = {
  command: 'npm run build',
  inputs: [...INSTALL.inputs, ...BUILD_INPUTS, ...CONFIGS],
  record: 'dist/.fingerprint',
};

/** @param {string} command @returns {boolean} whether it succeeded */
function run(command) {
  console.log(`> ${command}`);
  return spawnSync(command, { shell: true, stdio: 'inherit' }).status === 0;
}

/** @param {string} path @returns {string[]} */
function filesAt(path) {
  if (!existsSync(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path).flatMap((name) => filesAt(join(path, name)));
}

/** @param {Step} step */
function fingerprintOf({ inputs }) {
  // The native SQLite module fits one version of Node's interface only.
  const hash = createHash('sha256').update(process.versions.modules);
  for (const file of inputs.flatMap(filesAt)) hash.update(file).update(readFileSync(file));
  return hash.digest('hex');
}

/** @param {Step} step */
function runIfStale(step) {
  const fingerprint = fingerprintOf(step);
  if (existsSync(step.record) && readFileSync(step.record, 'utf8') === fingerprint) return;
  if (!run(step.command)) process.exit(1);
  writeFileSync(step.record, fingerprint);
}

/** npm calls this after an install, before it packs, and in its clone of a git URL. */
function prepare() {
  const { npm_command: command } = process.env;
  const hasBuildTools = () => existsSync('node_modules/vite');
  if (command === 'pack' && !hasBuildTools()) runIfStale(INSTALL);
  if (!hasBuildTools()) return;
  // `npm ci` stays quick, and `npm start` need not repeat it.
  if (command === 'ci') writeFileSync(INSTALL.record, fingerprintOf(INSTALL));
  else runIfStale(BUILD);
}

async function ensureBrowser() {
  const { findBrowser } = await import('./find-browser.js');
  if (findBrowser()) return;
  const canUseApt = process.getuid?.() === 0 && existsSync('/etc/debian_version');
  if (canUseApt) run('apt-get update -qq && apt-get install -y -qq chromium');
  if (!findBrowser()) run('npx playwright install --no-shell chromium');
  if (findBrowser()) return;
  console.error(
    'The browser tests need Chromium or Chrome, and none could be found or installed.\n' +
      'Install one, or set CHROMIUM_PATH to its executable, then run `npm test` again.',
  );
  process.exit(1);
}

if (process.argv.includes('--prepare')) {
  prepare();
} else {
  // `npm ci` would empty a folder that another checkout lends to this one.
  const isLent = lstatSync('node_modules', { throwIfNoEntry: false })?.isSymbolicLink();
  if (!isLent) runIfStale(INSTALL);
  if (!process.argv.includes('--no-build')) runIfStale(BUILD);
  if (process.argv.includes('--browser')) await ensureBrowser();
}
