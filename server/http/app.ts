import type { HttpBindings } from '@hono/node-server';
import { Hono } from 'hono';
import type { Services } from '../services';
import { ApiError } from './api-error';
import { errorReply, toApiError } from './error-reply';
import { ROUTES } from './registry';

export function createApp(services: Services): Hono<{ Bindings: HttpBindings }> {
  const app = new Hono<{ Bindings: HttpBindings }>();
  for (const { endpoint, answer } of ROUTES) {
    app.on(endpoint.method, endpoint.path, (context) => answer(context, services));
  }
  app.notFound(() => errorReply(new ApiError('NOT_FOUND')));
  app.onError((err) => {
    if (!(err instanceof ApiError)) services.log.error({ err }, 'A request failed');
    return errorReply(toApiError(err));
  });
  return app;
}
