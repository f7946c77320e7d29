import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { rootRoute } from './parents';

const loadPages = () => import('@/features/legal/legal-page');

export const legalRoutes = [
  createRoute({
    getParentRoute: () => rootRoute,
    path: '/legal/privacy',
    component: lazyRouteComponent(loadPages, 'PrivacyPage'),
  }),
  createRoute({
    getParentRoute: () => rootRoute,
    path: '/legal/terms',
    component: lazyRouteComponent(loadPages, 'TermsPage'),
  }),
  createRoute({
    getParentRoute: () => rootRoute,
    path: '/legal/imprint',
    component: lazyRouteComponent(loadPages, 'ImprintPage'),
  }),
] as const;
