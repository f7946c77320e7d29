import * as v from 'valibot';
import {
  REQUEST_ID_HEADER,
  type BodyInput,
  type Endpoint,
  type FileBody,
  type QueryOf,
  type ReplyOf,
} from '@/core/contract/endpoint';
import { NoNetworkError, UnreadableReplyError } from './errors';
import { readJson, type Answer, type Exchange, type Send } from './transport';

type JsonEndpoint = Endpoint & { reply: v.GenericSchema };
type FileEndpoint = Endpoint & { reply: FileBody };

type Request<E extends Endpoint> = Pick<Exchange, 'headers' | 'deadlineMs'> &
  (E extends { query: object } ? { query: QueryOf<E> } : { query?: never }) &
  (E extends { body: object } ? { body: BodyInput<E> } : { body?: never });

/** The request may be left out where the endpoint needs nothing. */
type Arguments<E extends Endpoint> = E extends { query: object } | { body: object }
  ? [request: Request<E>]
  : [request?: Request<E>];

export interface Tagged<Value> {
  value: Value;
  etag: string | undefined;
}

/** Calls endpoints of the contract. A reply that fails its schema counts as no network. */
export interface Api {
  call: <E extends JsonEndpoint>(endpoint: E, ...request: Arguments<E>) => Promise<ReplyOf<E>>;
  /** Resolves with undefined while the ETag still holds. */
  callIfChanged: <E extends JsonEndpoint>(
    endpoint: E,
    known: { etag: string | undefined; deadlineMs?: number },
  ) => Promise<Tagged<ReplyOf<E>> | undefined>;
  /** For the sync engine, which learns its endpoints and their shapes only as it runs. */
  exchange: <Reply>(
    endpoint: Endpoint,
    reply: v.GenericSchema<unknown, Reply>,
    request: Exchange,
  ) => Promise<Reply>;
  download: <E extends FileEndpoint>(endpoint: E, ...request: Arguments<E>) => Promise<Blob>;
}

function readReply<E extends JsonEndpoint>(endpoint: E, answer: Answer): ReplyOf<E> {
  const reply = readJson(endpoint.reply, answer);
  if (reply !== undefined) return reply as ReplyOf<E>;
  const { headers } = answer;
  const isOurJson = headers.has(REQUEST_ID_HEADER) && readJson(v.unknown(), answer) !== undefined;
  if (isOurJson) throw new UnreadableReplyError(`${endpoint.path} does not fit this release`);
  throw new NoNetworkError(`${endpoint.path} got a foreign reply`);
}

export function createApi(send: Send): Api {
  return {
    async call(endpoint, ...[request]) {
      return readReply(endpoint, await send(endpoint, { ...request } as Exchange));
    },

    async callIfChanged(endpoint, { etag, deadlineMs }) {
      const answer = await send(endpoint, { headers: { 'If-None-Match': etag }, deadlineMs });
      if (answer.status === 304 && etag !== undefined) return undefined;
      return { value: readReply(endpoint, answer), etag: answer.headers.get('ETag') ?? undefined };
    },

    async exchange(endpoint, reply, request) {
      return readReply({ ...endpoint, reply }, await send(endpoint, request));
    },

    async download(endpoint, ...[request]) {
      const { headers, bytes } = await send(endpoint, { ...request } as Exchange);
      const type = headers.get('Content-Type') ?? '';
      if (!endpoint.reply.mediaTypes.some((expected) => type.startsWith(expected))) {
        throw new NoNetworkError(`${endpoint.path} got a foreign file`);
      }
      return new Blob([bytes], { type });
    },
  };
}
