import { readdirSync, readFileSync } from 'node:fs';
import type { FaultRule } from '../../support/fault-proxy';

const APP = 'dist/app';

/** Serves the built app as a later release would: each script has a new name, and the old are gone. */
export function nextRelease(): FaultRule {
  const scripts = readdirSync(`${APP}/assets`).filter((name) => name.endsWith('.js'));
  const oldNames = new RegExp(scripts.join('|'), 'g');
  const serve = (file: string, type: string) => ({
    status: 200,
    headers: { 'Content-Type': type, 'Cache-Control': 'no-cache' },
    body: readFileSync(APP + file, 'utf8')
      .replace(oldNames, 'next-$&')
      .replaceAll('"revision":"', '"revision":"next-'),
  });

  return (request) => {
    const path = request.replace(/^GET |\?.*/g, '');
    if (path === '/index.html') return serve(path, 'text/html');
    if (path === '/service-worker.js') return serve(path, 'text/javascript');
    if (path.startsWith('/assets/next-'))
      return serve(path.replace('next-', ''), 'text/javascript');
    return /^\/assets\/.*\.js$/.test(path) ? { status: 404 } : undefined;
  };
}
