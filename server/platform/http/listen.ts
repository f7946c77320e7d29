import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import { isIPv6, type AddressInfo } from 'node:net';
import { explain } from '../operator-error';
import type { Settings } from '../settings';

/** Longer than Caddy's 120 s, so that a proxy never reuses a connection as we close it. */
const KEEP_ALIVE_MS = 125_000;
const CLOSING_GRACE_MS = 10_000;
const IDLE_SWEEP_MS = 25;
/** For TLS 1.2. Node's own list also has CBC, and key exchange without forward secrecy. */
const CIPHERS = 'ECDHE+AESGCM:ECDHE+CHACHA20';

export interface Listener {
  server: Server;
  url: string;
  /** Takes no new requests, and finishes the open ones. */
  close: () => Promise<void>;
}

function createHttpServer({ tls }: Settings): Server {
  if (!tls) return createServer();
  try {
    return createTlsServer({
      cert: readFileSync(tls.certFile),
      key: readFileSync(tls.keyFile),
      ciphers: CIPHERS,
    });
  } catch (error) {
    throw explain('TLS_CERT and TLS_KEY must name a PEM pair', error);
  }
}

async function closeGracefully(server: Server): Promise<void> {
  const sweep = setInterval(() => server.closeIdleConnections(), IDLE_SWEEP_MS);
  const deadline = setTimeout(() => server.closeAllConnections(), CLOSING_GRACE_MS);
  await new Promise((resolve) => server.close(resolve));
  clearInterval(sweep);
  clearTimeout(deadline);
}

export async function listen(settings: Settings): Promise<Listener> {
  const { host, port, tls } = settings;
  const server = createHttpServer(settings);
  server.keepAliveTimeout = KEEP_ALIVE_MS;
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw explain('HOST and PORT must name a free address', error);
  }
  const bound = server.address() as AddressInfo;
  const url = `${tls ? 'https' : 'http'}://${isIPv6(host) ? `[${host}]` : host}:${bound.port}`;
  return { server, url, close: () => closeGracefully(server) };
}
