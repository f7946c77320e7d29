import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { optionalParams } from '../search-params';
import { catalogueRoute } from './parents';

const getParentRoute = (): typeof catalogueRoute => catalogueRoute;

export const knowledgeRoutes = [
  createRoute({
    getParentRoute,
    path: '/knowledge/products',
    validateSearch: optionalParams('id'),
    component: lazyRouteComponent(() => import('@/features/knowledge/entry-pages'), 'ProductsPage'),
  }),
  createRoute({
    getParentRoute,
    path: '/knowledge/indicators',
    validateSearch: optionalParams('id'),
    component: lazyRouteComponent(
      () => import('@/features/knowledge/entry-pages'),
      'IndicatorsPage',
    ),
  }),
  createRoute({
    getParentRoute,
    path: '/knowledge/personalization',
    component: lazyRouteComponent(
      () => import('@/features/knowledge/personalization-page'),
      'PersonalizationPage',
    ),
  }),
] as const;
