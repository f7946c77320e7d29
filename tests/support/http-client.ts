import * as v from 'valibot';
import { isFileBody, type Endpoint, type ReplyOf } from '@/core/contract/endpoint';

export interface TestRequest {
  query?: Record<string, unknown>;
  /** Bytes, a Blob and text go as they are. Anything else goes as JSON. */
  body?: unknown;
  headers?: Record<string, string>;
}

function encode(body: unknown) {
  const isRaw = typeof body === 'string' || body instanceof Uint8Array || body instanceof Blob;
  if (body === undefined || isRaw) return { body: body as BodyInit | undefined, headers: {} };
  return { body: JSON.stringify(body), headers: { 'Content-Type': 'application/json' } };
}

export function createHttpClient(origin: string, token?: string) {
  /** Resolves with whatever the server answers. */
  async function send(
    { method, path }: { method: string; path: string },
    request: TestRequest = {},
  ) {
    const url = new URL(path, origin);
    for (const [name, value] of Object.entries(request.query ?? {})) {
      if (value === undefined) continue;
      url.searchParams.set(name, typeof value === 'string' ? value : JSON.stringify(value));
    }
    const encoded = encode(request.body);
    const authorization = token ? { Authorization: `Bearer ${token}` } : {};
    const response = await fetch(url, {
      method,
      body: encoded.body,
      headers: { ...encoded.headers, ...authorization, ...request.headers } as HeadersInit,
    });
    const bytes = new Uint8Array(await response.arrayBuffer());
    const text = new TextDecoder().decode(bytes);
    const isJson = text !== '' && response.headers.get('Content-Type')?.includes('json');
    const body = isJson ? JSON.parse(text) : undefined;
    const { status, headers } = response;
    return {
      status,
      headers,
      bytes,
      text,
      body,
      code: body?.code,
      fault: body?.errorDataList?.[0],
    };
  }

  /** Resolves with the reply, and rejects unless it is a 200 that the contract allows. */
  async function call<E extends Endpoint>(endpoint: E, request?: TestRequest) {
    const { status, text, body } = await send(endpoint, request);
    if (status !== 200) throw new Error(`${endpoint.method} ${endpoint.path}: ${status} ${text}`);
    if (isFileBody(endpoint.reply)) throw new Error('Use send for a file');
    return v.parse(endpoint.reply, body) as ReplyOf<E>;
  }

  return { send, call };
}
