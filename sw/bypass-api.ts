declare const self: ServiceWorkerGlobalScope;

type RoutingEvent = ExtendableEvent & { addRoutes?: (rules: object[]) => Promise<void> };

const API_PATHS = ['/public/api/*', '/secured/api/*'];

/**
 * Where the browser can, API calls do not even wake the worker. An update waits for the old worker
 * to fall idle, and an outbox that keeps retrying would otherwise keep it busy.
 */
export function bypassApi(): void {
  self.addEventListener('install', (event: RoutingEvent) => {
    const rules = API_PATHS.map((urlPattern) => ({ condition: { urlPattern }, source: 'network' }));
    event.addRoutes?.(rules).catch(() => undefined);
  });
}
