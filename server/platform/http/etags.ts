import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { RELEASE } from '@/core/release';
import type { Services } from '../services';
import { jsonPayload, type Payload, type ReadHeader } from './payload';

const MAX_CACHED_REPLIES = 16;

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
  const byServer = new WeakMap<Services, LRUCache<string, Promise<Payload>>>();
  return ({ services, header }, version, build) => {
    const etag = etagOf(JSON.stringify([RELEASE, version]));
    return replyIfChanged(header, { ETag: etag }, () => {
      const replies = byServer.get(services) ?? new LRUCache({ max: MAX_CACHED_REPLIES });
      byServer.set(services, replies);
      const payload = replies.get(etag) ?? build().then(jsonPayload);
      payload.catch(() => replies.delete(etag));
      replies.set(etag, payload);
      return payload;
    });
  };
}
