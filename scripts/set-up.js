// Installs and builds what is missing or stale. It runs before any package is there.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const PACKAGE_INPUTS = ['package-lock.json'];
const BUILD_INPUTS = ['src', 'server', 'sw', 'public', 'build', 'index.html', 'package.json'];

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

/** @param {{ command: string, inputs: string[], record: string }} step */
function runIfStale({ command, inputs, record }) {
  // The native SQLite module fits one version of Node's interface only.
  const hash = createHash('sha256').update(process.versions.modules);
  for (const file of inputs.flatMap(filesAt)) hash.update(file).update(readFileSync(file));
  const fingerprint = hash.digest('hex');
  if (existsSync(record) && readFileSync(record, 'utf8') === fingerprint) return;
  if (!run(command)) process.exit(1);
  writeFileSync(record, fingerprint);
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

runIfStale({
  command: 'npm ci --include=dev --no-audit --no-fund',
  inputs: PACKAGE_INPUTS,
  record: 'node_modules/.fingerprint',
});
if (!process.argv.includes('--no-build')) {
  const configs = readdirSync('.').filter((name) => name.endsWith('.ts'));
  runIfStale({
    command: 'npm run build',
    inputs: [...PACKAGE_INPUTS, ...BUILD_INPUTS, ...configs],
    record: 'dist/.fingerprint',
  });
}
if (process.argv.includes('--browser')) await ensureBrowser();
