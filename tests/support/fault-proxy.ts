import { once } from 'node:events';
import { createServer, request, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';

export type Fault =
  /** The connection drops before the server sees the request. */
  | 'drop'
  /** Nothing ever comes back. */
  | 'hang'
  /** The server acts, and the connection drops in place of its reply. */
  | 'loseReply'
  /** The reply's headers arrive, and its body never does. */
  | 'stallBody'
  /** Something else answers, such as a Wi-Fi login page. */
  | { status: number; headers?: Record<string, string>; body?: string };

/** Picks the fault for a request, written as `POST /path`, or undefined to let it through. */
export type FaultRule = (requestLine: string) => Fault | undefined;

function forward(target: string, from: IncomingMessage, to: ServerResponse, fault?: Fault) {
  const { method, url = '/', headers } = from;
  const upstream = request(target + url, { method, headers, agent: false }, (reply) => {
    reply.on('error', () => to.destroy());
    if (fault === 'loseReply') return void reply.resume().on('end', () => to.destroy());
    to.writeHead(reply.statusCode ?? 502, reply.headers);
    if (fault !== 'stallBody') return void reply.pipe(to);
    to.flushHeaders();
    reply.resume();
  });
  upstream.on('error', () => to.destroy());
  from.on('error', () => upstream.destroy()).pipe(upstream);
}

/** A salon's Wi-Fi. Unlike a browser's offline switch, it also stands before the service worker. */
export async function startFaultProxy(getTarget: () => string) {
  let rule: FaultRule | undefined;
  /** Every request that reached the proxy, oldest first. */
  const requests: string[] = [];

  const proxy = createServer((from, to) => {
    const requestLine = `${from.method} ${from.url}`;
    requests.push(requestLine);
    const fault = rule?.(requestLine);
    if (fault === 'drop') to.destroy();
    else if (typeof fault === 'object') to.writeHead(fault.status, fault.headers).end(fault.body);
    else if (fault !== 'hang') forward(getTarget(), from, to, fault);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');

  function failWith(next: FaultRule | undefined) {
    // What hangs under the old rule would otherwise wait for its deadline.
    if (rule) proxy.closeAllConnections();
    rule = next;
  }

  return {
    url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`,
    requests,
    failWith,
    cut: () => failWith(() => 'drop'),
    restore: () => failWith(undefined),
    async close() {
      proxy.close();
      proxy.closeAllConnections();
      await once(proxy, 'close');
    },
  };
}

export type FaultProxy = Awaited<ReturnType<typeof startFaultProxy>>;
