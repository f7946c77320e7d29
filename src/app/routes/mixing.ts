import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { Tag } from 'lucide-react';
import { optionalParams } from '../search-params';
import { catalogueRoute } from './parents';

export const mixingRoutes = [
  createRoute({
    getParentRoute: () => catalogueRoute,
    path: '/mixing',
    validateSearch: optionalParams('formula'),
    component: lazyRouteComponent(() => import('@/features/mixing/mixing-page'), 'MixingPage'),
  }),
  createRoute({
    getParentRoute: () => catalogueRoute,
    path: '/batch',
    validateSearch: optionalParams('uuid'),
    component: lazyRouteComponent(() => import('@/features/mixing/batch-page'), 'BatchPage'),
  }),
  createRoute({
    getParentRoute: () => catalogueRoute,
    path: '/batches',
    staticData: { menu: { label: 'MIXING_BATCHES', icon: Tag, order: 4 } },
    component: lazyRouteComponent(() => import('@/features/mixing/batches-page'), 'BatchesPage'),
  }),
] as const;
