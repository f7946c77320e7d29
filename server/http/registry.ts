import type { Route } from './route';

/** Every route there is: the default export of each `*routes.ts` in a subject's folder. */
export const ROUTES: Route[] = Object.values(
  import.meta.glob<Route[]>('../*/*routes.ts', { eager: true, import: 'default' }),
).flat();
