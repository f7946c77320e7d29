import { getOpenApi } from '@/contract/system';
import { describeApi } from './openapi';
import { jsonPayload, type Payload } from './payload';
import { route, type Route } from './route';

let description: Payload | undefined;

const openApiRoute = route(getOpenApi, ({ header }) => {
  description ??= jsonPayload(describeApi(ROUTES.map(({ endpoint }) => endpoint)));
  return description.reply(header);
});

/** Every route there is: the default export of each `*routes.ts` in a subject's folder. */
export const ROUTES: Route[] = Object.values(
  import.meta.glob<Route[]>('../*/*routes.ts', { eager: true, import: 'default' }),
)
  .flat()
  .concat(openApiRoute);
