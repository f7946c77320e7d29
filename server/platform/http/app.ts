import { randomUUID } from 'node:crypto';
import { Hono, type Context } from 'hono';
import { REQUEST_ID_HEADER } from '@/core/contract/endpoint';
import type { Services } from '../services';
import { refuse } from './api-error';
import { serveAppFiles } from './app-files';
import { errorReply, toApiError } from './error-reply';
import type { Env, Route } from './route';
import { securityHeaders } from './security-headers';

type Handler = (context: Context<Env>) => Promise<Response>;

/** Gives each request its headers, its error body and its log line, under the name of its route. */
function createExchange({ log, publicUrl }: Services): (name: string, answer: Handler) => Handler {
  const headers = securityHeaders(publicUrl);
  return (route, answer) => async (context) => {
    const requestId = randomUUID();
    const startedAt = performance.now();
    context.env.outgoing.setHeaders(headers).setHeader(REQUEST_ID_HEADER, requestId);
    const describe = ({ status }: Response): object => ({
      requestId,
      route,
      account: context.get('account'),
      status,
      ms: Math.round(performance.now() - startedAt),
    });
    try {
      const reply = await answer(context);
      log.debug(describe(reply), 'Answered');
      return reply;
    } catch (err) {
      const refusal = toApiError(err);
      const reply = errorReply(refusal);
      if (reply.status >= 500) log.error({ ...describe(reply), err }, 'Failed');
      else log.info({ ...describe(reply), code: refusal.code }, 'Refused');
      return reply;
    }
  };
}

export function createApp(
  services: Services,
  routes: Route[],
  appFolder: string | undefined,
): Hono<Env> {
  const app = new Hono<Env>();
  const exchange = createExchange(services);
  for (const { endpoint, answer } of routes) {
    const { method, path } = endpoint;
    app.on(
      method,
      path,
      exchange(`${method} ${path}`, (context) => answer(context, services)),
    );
  }

  const serveFile = serveAppFiles(appFolder);
  return app.notFound(
    exchange('app', async ({ req }) => {
      if (req.method !== 'GET' && req.method !== 'HEAD') refuse('NOT_FOUND');
      return serveFile(req.path, (name) => req.header(name));
    }),
  );
}
