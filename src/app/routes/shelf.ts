import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { Milk } from 'lucide-react';
import { catalogueRoute } from './parents';

export const shelfRoutes = [
  createRoute({
    getParentRoute: () => catalogueRoute,
    path: '/shelf',
    staticData: { menu: { label: 'SHELF_TITLE', icon: Milk, order: 4.5 } },
    component: lazyRouteComponent(() => import('@/features/shelf/shelf-page'), 'ShelfPage'),
  }),
  createRoute({
    getParentRoute: () => catalogueRoute,
    path: '/prices',
    component: lazyRouteComponent(() => import('@/features/shelf/prices-page'), 'PricesPage'),
  }),
  createRoute({
    getParentRoute: () => catalogueRoute,
    path: '/takings',
    component: lazyRouteComponent(() => import('@/features/shelf/takings-page'), 'TakingsPage'),
  }),
] as const;
