import { createHash } from 'node:crypto';
import { RELEASE } from '../release';
import type { Services } from '../services';
import { jsonPayload, type Payload, type ReadHeader } from './payload';

const MAX_KEPT_REPLIES = 16;

/** Weak, since one tag stands for every encoding of the reply. */
export const etagOf = (content: string | Uint8Array): string =>
  `W/"${createHash('sha256').update(content).digest('base64url').slice(0, 22)}"`;

/** Answers 304 while the caller's copy holds, without loading the payload. */
export async function replyIfChanged(
  header: ReadHeader,
  headers: { ETag: string; 'Cache-Control'?: string },
  load: () => Payload | Promise<Payload>,
): Promise<Response> {
  // A proxy may add or drop the mark of a weak tag.
  const isKnown = header('If-None-Match')?.includes(headers.ETag.slice('W/'.length));
  if (isKnown) return new Response(null, { status: 304, headers });
  return (await load()).reply(header, headers);
}

type CachedReply = (
  call: { services: Services; header: ReadHeader },
  /** All that the reply depends on. It comes from the database, so all servers agree on it. */
  version: unknown,
  build: () => Promise<unknown>,
) => Promise<Response>;

/** For a large reply that many devices ask for: it is built once for each version. */
export function createReplyCache(): CachedReply {
  const byServer = new WeakMap<Services, Map<string, Promise<Payload>>>();
  return ({ services, header }, version, build) => {
    const etag = etagOf(JSON.stringify([RELEASE, version]));
    return replyIfChanged(header, { ETag: etag }, () => {
      const kept = byServer.get(services) ?? new Map<string, Promise<Payload>>();
      byServer.set(services, kept);
      const payload = kept.get(etag) ?? build().then(jsonPayload);
      payload.catch(() => kept.delete(etag));
      // A map keeps the order of insertion, so the least recently used comes first.
      kept.delete(etag);
      kept.set(etag, payload);
      for (const stale of [...kept.keys()].slice(0, -MAX_KEPT_REPLIES)) kept.delete(stale);
      return payload;
    });
  };
}
