// Freezes what others rely on in a release: node tests/upgrade/freeze.js BUILT_CHECKOUT
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { zipSync } from 'fflate';

const checkout = resolve(process.argv[2]);
const main = join(checkout, 'dist/server/main.js');
const mixtura = (flag) => execFileSync(process.execPath, [main, flag], { encoding: 'utf8' }).trim();
const folder = `tests/upgrade/frozen/${mixtura('--version')}`;

/** The modules that `released-device.ts` draws on, as they are named in the checkout. */
const DEVICE_MODULES = [
  'api/errors',
  'session/accounts',
  'session/device',
  'store/batches',
  'store/clients',
  'store/draft-editor',
  'store/drafts',
  'store/erasure',
  'store/formulas',
  'store/outbox-file',
  'sync/records',
  'sync/reference-data',
];

function bundleDeviceCode() {
  const contents = DEVICE_MODULES.map((name) => `export * from '@/${name}';`).join('\n');
  return buildSync({
    stdin: { contents, resolveDir: checkout },
    absWorkingDir: checkout,
    alias: { '@': './src' },
    packages: 'external',
    format: 'esm',
    bundle: true,
    minify: true,
    keepNames: true,
    write: false,
  }).outputFiles[0].contents;
}

/** What a tablet installs, less its pictures, its fonts and every language but English. */
function zipApp() {
  const read = (name) => readFileSync(join(checkout, 'dist/app', name));
  const precached = read('service-worker.js')
    .toString()
    .matchAll(/"url":"([^"]+)"/g);
  const names = ['service-worker.js', ...[...precached].map(([, name]) => name)]
    .filter((name) => /\.(html|js|webmanifest)$/.test(name))
    .filter((name) => !/\/(?!en_GB)[a-z]{2}_[A-Z]{2}-/.test(name));
  return zipSync(Object.fromEntries(names.map((name) => [name, read(name)])), { level: 9 });
}

async function askServer() {
  const env = { PORT: '0', DATA_DIR: mkdtempSync(join(tmpdir(), 'mixtura-freeze-')) };
  const server = spawn(process.execPath, [main], {
    env: { ...env, SAMPLE_CATALOGUE: 'false' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(server, 'exit');
  try {
    for await (const line of createInterface(server.stdout)) {
      const origin = /listening on (http:\/\/[\w.]+:\d+)/i.exec(line)?.[1];
      if (!origin) continue;
      const get = async (path) => (await fetch(`${origin}/public/api/${path}`)).json();
      const texts = Object.entries(await get('translations')).map(([key, by]) => [key, by.en_GB]);
      return { openApi: await get('openapi.json'), texts: Object.fromEntries(texts) };
    }
    throw new Error('The release’s server did not start.');
  } finally {
    server.kill();
    await exited;
    rmSync(env.DATA_DIR, { recursive: true });
  }
}

const surface = { ...(await askServer()), help: mixtura('--help') };
mkdirSync(folder, { recursive: true });
writeFileSync(`${folder}/surface.json.gz`, gzipSync(JSON.stringify(surface)));
writeFileSync(`${folder}/app.zip`, zipApp());
writeFileSync(`${folder}/device.min.js`, bundleDeviceCode());
