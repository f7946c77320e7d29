import type { IncomingMessage } from 'node:http';
import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';
import {
  isFileBody,
  MAX_JSON_BYTES,
  RELEASE_HEADER,
  type BodyOf,
  type Endpoint,
  type QueryOf,
  type ReplyOf,
} from '@/core/contract/endpoint';
import { findCaller, type Caller } from '../access/caller';
import { noteContact } from '../access/contact';
import type { Services } from '../services';
import { refuse } from './api-error';
import { parseJsonBody, parseQuery, readBody } from './input';
import { jsonPayload, type ReadHeader } from './payload';

export interface Call<E extends Endpoint> {
  services: Services;
  caller: E['access'] extends 'public' ? undefined : Caller;
  query: QueryOf<E>;
  body: BodyOf<E>;
  /** The body as it arrived. */
  rawBody: Uint8Array;
  header: ReadHeader;
  /** The sender's network address, as far as the trusted proxies vouch for it. */
  address: string;
}

/** A `Response` is for files and cached replies: see replies.ts and etags.ts. */
type Handler<E extends Endpoint> = (call: Call<E>) => Promise<ReplyOf<E> | Response>;

export interface Route {
  endpoint: Endpoint;
  answer: (context: Context<{ Bindings: HttpBindings }>, services: Services) => Promise<Response>;
}

const NO_BYTES = new Uint8Array();

async function admit(
  { access, openDuringForcedChange }: Endpoint,
  services: Services,
  authorization: string | undefined,
): Promise<Caller | undefined> {
  if (access === 'public') return undefined;
  const caller = (await findCaller(services, authorization)) ?? refuse('UNAUTHENTICATED');
  if (caller.mustResetPassword && !openDuringForcedChange) refuse('PASSWORD_CHANGE_REQUIRED');
  if (!access.includes(caller.role)) refuse('FORBIDDEN');
  return caller;
}

function takeBody({ body }: Endpoint, incoming: IncomingMessage): Promise<Uint8Array> {
  if (!body) return Promise.resolve(NO_BYTES);
  return readBody(incoming, (isFileBody(body) && body.maxBytes) || MAX_JSON_BYTES);
}

function parseBody({ body }: Endpoint, rawBody: Uint8Array): unknown {
  return body && (isFileBody(body) ? rawBody : parseJsonBody(body, rawBody));
}

/** Each proxy appends the address that it saw. What stands before those, the sender made up. */
function addressOf({ headers, socket }: IncomingMessage, trustedProxies: number): string {
  const chain = trustedProxies > 0 ? String(headers['x-forwarded-for'] ?? '').split(',') : [];
  return chain.at(-trustedProxies)?.trim() || (socket.remoteAddress ?? '');
}

/** Serves an endpoint. The handler runs only for an admitted caller, and with valid input. */
export function route<E extends Endpoint>(endpoint: E, handler: Handler<NoInfer<E>>): Route {
  return {
    endpoint,
    async answer(context, services) {
      const { incoming } = context.env;
      const header = (name: string): string | undefined =>
        incoming.headers[name.toLowerCase()]?.toString();
      const address = addressOf(incoming, services.settings.trustedProxies);
      const caller = await admit(endpoint, services, header('Authorization'));
      if (caller) noteContact(services, caller.loginId, header(RELEASE_HEADER));
      const query = endpoint.query && parseQuery(endpoint.query, context.req.query());
      // Outside the account's share, which an upload that stalls on a bad network must not use up.
      const rawBody = await takeBody(endpoint, incoming);

      const handle = async (): Promise<Response> => {
        const body = parseBody(endpoint, rawBody);
        const call = { services, caller, query, header, address, rawBody, body } as Call<E>;
        const reply = await handler(call);
        return reply instanceof Response ? reply : jsonPayload(reply).reply(header);
      };
      return caller ? services.shares.request(caller.id, handle) : handle();
    },
  };
}

/** Serves an endpoint whose work holds much in memory. One such request runs at a time. */
export function bulkRoute<E extends Endpoint>(endpoint: E, handler: Handler<NoInfer<E>>): Route {
  return route(endpoint, (call) =>
    call.services.shares.bulk(call.caller?.id ?? call.address, () => handler(call)),
  );
}
