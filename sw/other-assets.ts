import { cacheNames } from 'workbox-core';
import { registerRoute } from 'workbox-routing';

declare const self: ServiceWorkerGlobalScope;

const PREVIOUS_RELEASE = 'mixtura-previous-release';
const MANIFEST = 'mixtura-manifest';
const FLAGS = 'mixtura-flags';

/** One tab may accept an update while another still runs, and lazily loads, the old release. */
async function keepPreviousRelease(): Promise<void> {
  await caches.delete(PREVIOUS_RELEASE);
  const [precache, kept] = await Promise.all([
    caches.open(cacheNames.precache),
    caches.open(PREVIOUS_RELEASE),
  ]);
  for (const request of await precache.keys()) {
    const response = await precache.match(request);
    if (response) await kept.put(request, response);
  }
}

/** An added language's flag is not in the precache, so it is kept from its first use. */
async function serveFlag(request: Request): Promise<Response> {
  const flags = await caches.open(FLAGS);
  const kept = await flags.match(request);
  if (kept) return kept;
  const response = await fetch(request);
  const isFlag = response.ok && response.headers.get('Content-Type')?.includes('svg');
  if (isFlag) await flags.put(request, response.clone());
  return response;
}

/** The brand can change it without a release, so the kept copy serves only without a network. */
async function serveManifest(request: Request): Promise<Response> {
  const kept = await caches.open(MANIFEST);
  const response = await fetch(request).catch(() => undefined);
  if (!response?.headers.get('Content-Type')?.includes('manifest')) {
    return (await kept.match(request)) ?? response ?? Response.error();
  }
  await kept.put(request, response.clone());
  return response;
}

/** Serves the files that this release's precache does not hold. */
export function routeOtherAssets(): void {
  // A full disk must not block an update.
  self.addEventListener('install', (event) => {
    event.waitUntil(keepPreviousRelease().catch(() => undefined));
  });
  registerRoute(
    ({ url }) => url.pathname.startsWith('/assets/'),
    async ({ request }) => {
      const options = { cacheName: PREVIOUS_RELEASE, ignoreSearch: true, ignoreVary: true };
      return (await caches.match(request, options)) ?? fetch(request);
    },
  );
  registerRoute('/manifest.webmanifest', ({ request }) => serveManifest(request));
  registerRoute(
    ({ url }) => url.pathname.startsWith('/flags/'),
    ({ request }) => serveFlag(request),
  );
}
