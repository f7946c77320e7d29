import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { optionalParams } from '../search-params';
import { catalogueRoute } from './parents';

export const mixingRoutes = [
  createRoute({
    getParentRoute: () => catalogueRoute,
    path: '/mixing',
    validateSearch: optionalParams('formula'),
    component: lazyRouteComponent(() => import('@/features/mixing/mixing-page'), 'MixingPage'),
  }),
] as const;
