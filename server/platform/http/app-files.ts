import { existsSync, readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { getMimeType } from 'hono/utils/mime';
import { refuse } from './api-error';
import { etagOf, replyIfChanged } from './etags';
import { createPayload, type Payload, type ReadHeader } from './payload';

const SHELL = '/index.html';
const API = /^\/(public|secured)\/api(\/|$)/;
/** The build names these after their content. */
const HASHED = /^\/assets\//;
const HAS_EXTENSION = /\.[^/]*$/;

interface AppFile {
  etag: string;
  payload: Payload;
}

function listFiles(folder: string | undefined): Map<string, string> {
  if (folder === undefined || !existsSync(folder)) return new Map();
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  const files = names.filter((name) => HAS_EXTENSION.test(name) && !name.startsWith('.'));
  return new Map(files.map((name) => [`/${name.replaceAll(sep, '/')}`, join(folder, name)]));
}

async function load(file: string): Promise<AppFile> {
  const bytes = await readFile(file).catch(() => refuse('NOT_FOUND'));
  const mediaType = getMimeType(file) ?? 'application/octet-stream';
  return { etag: etagOf(bytes), payload: createPayload(bytes, mediaType) };
}

/** An address of the app's own router, and not that of a file or an endpoint. */
const isScreen = (path: string): boolean =>
  !API.test(path) && !HASHED.test(path) && !HAS_EXTENSION.test(path);

/** Serves the built app. A request picks from the files listed at the start, so no other is in reach. */
export function serveAppFiles(
  folder: string | undefined,
): (path: string, header: ReadHeader) => Promise<Response> {
  const files = listFiles(folder);
  const loaded = new Map<string, AppFile>();
  return async (path, header) => {
    const file = files.get(isScreen(path) ? SHELL : path) ?? refuse('NOT_FOUND');
    const { etag, payload } = loaded.get(file) ?? (await load(file));
    loaded.set(file, { etag, payload });
    const caching = HASHED.test(path) ? 'public, max-age=31536000, immutable' : 'no-cache';
    return replyIfChanged(header, { ETag: etag, 'Cache-Control': caching }, () => payload);
  };
}
