import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { UsersRound } from 'lucide-react';
import { catalogueRoute } from './parents';

const getParentRoute = (): typeof catalogueRoute => catalogueRoute;

export const clientRoutes = [
  createRoute({
    getParentRoute,
    path: '/clients',
    staticData: { menu: { label: 'CLIENTS', icon: UsersRound, order: 3 } },
    component: lazyRouteComponent(() => import('@/features/clients/clients-page'), 'ClientsPage'),
  }),
  createRoute({
    getParentRoute,
    path: '/clients/$uuid',
    component: lazyRouteComponent(() => import('@/features/clients/client-page'), 'ClientPage'),
  }),
  createRoute({
    getParentRoute,
    path: '/clients/import',
    component: lazyRouteComponent(
      () => import('@/features/client-files/import-page'),
      'ImportPage',
    ),
  }),
  createRoute({
    getParentRoute,
    path: '/user/my-salon/export',
    component: lazyRouteComponent(
      () => import('@/features/client-files/export-page'),
      'ExportPage',
    ),
  }),
] as const;
