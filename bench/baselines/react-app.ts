import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { build } from 'esbuild';
import { startFaultProxy } from '../../tests/support/fault-proxy';
import { openTab, waitForWorker } from '../support/browser';
import { closeAtEnd, shared } from '../support/resources';

const PAGE = `<!doctype html><meta charset="utf-8"><title>Baseline</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,"><div id="root"></div><script type="module" src="/page.js"></script>`;

const CACHE_FIRST_WORKER = `
oninstall = (event) => event.waitUntil(caches.open('app').then((cache) => cache.addAll(['/', '/page.js'])));
onactivate = (event) => event.waitUntil(clients.claim());
onfetch = (event) => event.respondWith(caches.match(event.request).then((kept) => kept ?? fetch(event.request)));`;

async function buildScript() {
  const { outputFiles } = await build({
    entryPoints: ['bench/baselines/react-page.tsx'],
    define: { 'process.env.NODE_ENV': '"production"' },
    jsx: 'automatic',
    format: 'esm',
    bundle: true,
    minify: true,
    write: false,
  });
  return outputFiles[0].text;
}

/** The baseline app, installed in the browser behind a network of its own. */
export const reactApp = shared(async () => {
  const scripts = new Map([
    ['/page.js', await buildScript()],
    ['/worker.js', CACHE_FIRST_WORKER],
  ]);
  const server = createServer(({ url = '' }, response) => {
    response.setHeader('Content-Type', scripts.has(url) ? 'text/javascript' : 'text/html');
    response.end(scripts.get(url) ?? PAGE);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  closeAtEnd(() => server.close());
  const { port } = server.address() as AddressInfo;
  const network = await startFaultProxy(() => `http://127.0.0.1:${port}`);
  closeAtEnd(() => network.close());

  const page = await openTab(network.url);
  await waitForWorker(page);
  await page.close();
  return network;
});
