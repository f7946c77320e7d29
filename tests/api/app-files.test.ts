import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { serverForTests } from '../support/server';

const SHELL = '<!doctype html><title>Mixtura</title>';
const SCRIPT = 'console.log("jar");\n'.repeat(500);

const dist = mkdtempSync(join(tmpdir(), 'mixtura-dist-'));
mkdirSync(join(dist, 'app/assets'), { recursive: true });
for (const [name, content] of Object.entries({
  'app/index.html': SHELL,
  'app/service-worker.js': SCRIPT,
  'app/assets/main-Ab12.js': SCRIPT,
  'beside.txt': 'not of the app',
})) {
  writeFileSync(join(dist, name), content);
}
afterAll(() => rmSync(dist, { recursive: true }));

const server = serverForTests({ appFolder: join(dist, 'app') });
const get = (path: string, headers?: Record<string, string>) =>
  server.visitor.send({ method: 'GET', path }, { headers });

test.each(['/', '/formula?stage=WASH', '/user/forgotten-password/a_b-c'])(
  '%s gets the shell, with a strict script policy',
  async (path) => {
    const { text, headers } = await get(path);
    expect(text).toBe(SHELL);
    expect(headers.get('Cache-Control')).toBe('no-cache');
    expect(headers.get('Content-Security-Policy')).toContain("script-src 'self';");
  },
);

test.each([
  '/public/api/nothing',
  '/secured/api',
  '/assets/old-Zz99.js',
  '/assets/old',
  '/missing.png',
  '/..%2fbeside.txt',
  '/%00%ff.js',
])('%s is a real 404', async (path) => {
  const { status, code, headers } = await get(path);
  expect([status, code, headers.get('Cache-Control')]).toEqual([404, 'NOT_FOUND', 'no-store']);
});

test.each(['br', 'gzip', 'identity'])(
  'a hashed asset is immutable, and comes as %s',
  async (encoding) => {
    const { text, headers } = await get('/assets/main-Ab12.js', { 'Accept-Encoding': encoding });
    expect(text).toBe(SCRIPT);
    expect(headers.get('Content-Encoding') ?? 'identity').toBe(encoding);
    expect(headers.get('Content-Type')).toContain('text/javascript');
    expect(headers.get('Cache-Control')).toContain('immutable');
  },
);

test('the worker and the manifest are checked at each use', async () => {
  const { headers } = await get('/service-worker.js');
  expect(headers.get('Cache-Control')).toBe('no-cache');
  const again = await get('/service-worker.js', { 'If-None-Match': headers.get('ETag') ?? '' });
  expect(again.status).toBe(304);
  const manifest = await get('/manifest.webmanifest');
  expect(manifest.headers.get('Content-Type')).toContain('application/manifest+json');
});
