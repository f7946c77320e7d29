import type { IncomingMessage, ServerResponse } from 'node:http';
import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';
import {
  isFileBody,
  MAX_JSON_BYTES,
  type BodyOf,
  type Endpoint,
  type QueryOf,
  type ReplyOf,
} from '@/core/contract/endpoint';
import { BACK_OFFICE } from '@/core/domain/roles';
import { findCaller, lacksRequiredCode, type Caller } from '../access/caller';
import { noteContact } from '../access/contact';
import type { Services } from '../services';
import type { Shares } from '../work/shares';
import { refuse } from './api-error';
import { parseJsonBody, parseQuery, readBody } from './input';
import { jsonPayload, type ReadHeader } from './payload';
import { answerUntilSent } from './until-sent';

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

/** `account` is the caller's uid, for the log. */
export type Env = { Bindings: HttpBindings; Variables: { account?: string } };

export interface Route {
  endpoint: Endpoint;
  answer: (context: Context<Env>, services: Services) => Promise<Response>;
}

const NO_BYTES = new Uint8Array();

async function admit(
  { access, openDuringForcedChange }: Endpoint,
  services: Services,
  context: Context<Env>,
): Promise<Caller | undefined> {
  if (access === 'public') return undefined;
  const { authorization } = context.env.incoming.headers;
  const caller = (await findCaller(services, authorization)) ?? refuse('UNAUTHENTICATED');
  context.set('account', caller.uid);
  if (caller.mustResetPassword && !openDuringForcedChange) refuse('PASSWORD_CHANGE_REQUIRED');
  if (!access.includes(caller.role)) refuse('FORBIDDEN');
  const isBackOffice = access.every((role) => BACK_OFFICE.includes(role));
  if (isBackOffice && lacksRequiredCode(caller, services.settings)) {
    refuse('FORBIDDEN', 'ERROR_FACTOR_REQUIRED');
  }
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

interface Exchange {
  shares: Shares;
  accountId: number;
  outgoing: ServerResponse;
  read: () => Promise<Uint8Array>;
  handle: (rawBody: Uint8Array) => Promise<Response>;
}

/** In which of an account's shares a request is read and handled. */
type Sharing = (exchange: Exchange) => Promise<Response>;

const asRequest: Sharing = async ({ shares, accountId, read, handle }) => {
  // Outside the share of requests, which a body that stalls on a bad network must not use up.
  const rawBody = await read();
  return shares.request(accountId, () => handle(rawBody));
};

const asRequestWithBody: Sharing = (exchange) =>
  exchange.shares.body(exchange.accountId, () => asRequest(exchange));

const asPicture: Sharing = ({ shares, accountId, outgoing, read, handle }) =>
  answerUntilSent(
    (task) => shares.picture(accountId, task),
    outgoing,
    () => read().then(handle),
  );

function serve<E extends Endpoint>(endpoint: E, handler: Handler<E>, share: Sharing): Route {
  return {
    endpoint,
    async answer(context, services) {
      const { incoming, outgoing } = context.env;
      const header = (name: string): string | undefined =>
        incoming.headers[name.toLowerCase()]?.toString();
      const address = addressOf(incoming, services.settings.trustedProxies);
      const caller = await admit(endpoint, services, context);
      if (caller) noteContact(services, caller.loginId, header);
      const query = endpoint.query && parseQuery(endpoint.query, context.req.query());

      const read = (): Promise<Uint8Array> => takeBody(endpoint, incoming);
      const handle = async (rawBody: Uint8Array): Promise<Response> => {
        const body = parseBody(endpoint, rawBody);
        const call = { services, caller, query, header, address, rawBody, body } as Call<E>;
        const reply = await handler(call);
        return reply instanceof Response ? reply : jsonPayload(reply).reply(header);
      };
      if (!caller) return handle(await read());
      return share({ shares: services.shares, accountId: caller.id, outgoing, read, handle });
    },
  };
}

/** Serves an endpoint. The handler runs only for an admitted caller, and with valid input. */
export function route<E extends Endpoint>(endpoint: E, handler: Handler<NoInfer<E>>): Route {
  return serve(endpoint, handler, endpoint.body ? asRequestWithBody : asRequest);
}

/** Serves an endpoint that takes or gives a picture. No save of the account waits for those. */
export function pictureRoute<E extends Endpoint>(endpoint: E, handler: Handler<NoInfer<E>>): Route {
  return serve(endpoint, handler, asPicture);
}

/** Serves an endpoint whose work holds much in memory. One such request runs at a time. */
export function bulkRoute<E extends Endpoint>(endpoint: E, handler: Handler<NoInfer<E>>): Route {
  return route(endpoint, (call) =>
    call.services.shares.bulk(call.caller?.id ?? call.address, () => handler(call)),
  );
}
