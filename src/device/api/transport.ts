import * as v from 'valibot';
import { RELEASE_HEADER, type Endpoint } from '@/core/contract/endpoint';
import { ErrorBodySchema } from '@/core/contract/errors';
import { RELEASE } from '@/core/release';
import { NoNetworkError, RefusalError } from './errors';

export const DEFAULT_DEADLINE_MS = 20_000;

export interface Exchange {
  query?: Record<string, string | number | boolean | undefined>;
  body?: unknown;
  headers?: Record<string, string | undefined>;
  /** For the whole exchange, the reply's body included. */
  deadlineMs?: number;
}

export interface Answer {
  status: number;
  headers: Headers;
  bytes: ArrayBuffer;
}

/** Resolves with a 200 or a 304. Rejects with a `RefusalError` or a `NoNetworkError`. */
export type Send = (endpoint: Endpoint, exchange: Exchange) => Promise<Answer>;

export interface TransportOptions {
  origin: string;
  fetch?: typeof fetch;
  /** Reads the `XSRF-TOKEN` cookie. Our server sets none, but a gateway in front of it may. */
  readXsrfToken?: () => Promise<string | undefined>;
}

/** The answer as its schema reads it, or undefined if it is anything else. */
export function readJson<Schema extends v.GenericSchema>(
  schema: Schema,
  { bytes }: Answer,
): v.InferOutput<Schema> | undefined {
  try {
    return v.parse(schema, JSON.parse(new TextDecoder().decode(bytes)));
  } catch {
    return undefined;
  }
}

export function createTransport({ origin, fetch, readXsrfToken }: TransportOptions): Send {
  async function exchangeBytes({ method, path }: Endpoint, exchange: Exchange): Promise<Answer> {
    const { query, body, headers, deadlineMs = DEFAULT_DEADLINE_MS } = exchange;
    const xsrfToken = method === 'GET' ? undefined : await readXsrfToken?.();
    // ky's own timeout ends at the headers, and a body can stall after them.
    const deadline = new AbortController();
    const timer = setTimeout(() => deadline.abort(), deadlineMs);
    try {
      // The first screen makes no request, so it does not wait for this.
      const { default: ky } = await import('ky');
      const response = await ky(new URL(path, origin), {
        method,
        searchParams: query,
        headers: { ...headers, [RELEASE_HEADER]: RELEASE, 'X-XSRF-TOKEN': xsrfToken },
        ...(body instanceof Blob ? { body } : { json: body }),
        signal: deadline.signal,
        timeout: false,
        retry: 0,
        throwHttpErrors: false,
        redirect: 'error',
        cache: 'no-store',
        ...(fetch && { fetch }),
      });
      const bytes = await response.arrayBuffer();
      return { status: response.status, headers: response.headers, bytes };
    } catch (cause) {
      throw new NoNetworkError(`${method} ${path} got no answer`, { cause });
    } finally {
      clearTimeout(timer);
    }
  }

  return async (endpoint, exchange) => {
    const answer = await exchangeBytes(endpoint, exchange);
    if (answer.status === 200 || answer.status === 304) return answer;
    const errorBody = readJson(ErrorBodySchema, answer);
    const retryAfterMs = Number(answer.headers.get('Retry-After')) * 1000 || 0;
    if (errorBody) throw new RefusalError(answer.status, errorBody, retryAfterMs);
    const { status } = answer;
    throw new NoNetworkError(`${endpoint.path} got a ${status} that is not our server's`, {
      status,
    });
  };
}
