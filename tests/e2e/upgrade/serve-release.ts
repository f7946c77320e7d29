import { strFromU8 } from 'fflate';
import { getMimeType } from 'hono/utils/mime';
import { getTranslations, getTranslationVersion } from '@/core/contract/public-texts';
import type { FaultRule } from '../../support/fault-proxy';
import { createHttpClient } from '../../support/http-client';
import { readApp, readSurface } from '../../upgrade/frozen-files';

const reply = (type: string | undefined, body: string) => ({
  status: 200,
  headers: { 'Content-Type': type ?? 'text/plain', 'Cache-Control': 'no-cache' },
  body,
});

/** Serves a release's own app in place of today's, and lets every API call through. */
export function releasedFiles(release: string): FaultRule {
  const files = readApp(release);
  return (request) => {
    const name = request.replace(/^\w+ \/|\?.*/g, '');
    if (/^(public|secured)\/api\//.test(name)) return undefined;
    const file = name.includes('.') ? name : 'index.html';
    // The worker installs only if all its files answer, even those that the archive leaves out.
    return reply(getMimeType(file), files[file] ? strFromU8(files[file]) : '');
  };
}

/**
 * Serves today's texts in the release's English, so that no rewording breaks the steps that drive
 * its app. They have a version of their own, so today's app replaces them.
 */
export async function releasedWording(release: string, origin: string): Promise<FaultRule> {
  const { call } = createHttpClient(origin);
  const texts = await call(getTranslations);
  for (const [key, text] of Object.entries(readSurface(release).texts)) {
    texts[key] = { ...texts[key], en_GB: text };
  }
  const bodies = {
    [`GET ${getTranslations.path}`]: texts,
    [`GET ${getTranslationVersion.path}`]: { ...(await call(getTranslationVersion)), id: -1 },
  };
  return (request) => bodies[request] && reply('application/json', JSON.stringify(bodies[request]));
}
