import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { ADMINS } from '@/core/domain/roles';
import { optionalParams } from '../search-params';
import { backOfficeRoute } from './parents';

export const recallsRoute = createRoute({
  getParentRoute: () => backOfficeRoute,
  path: '/admin/recalls',
  staticData: { roles: ADMINS, menu: { label: 'RECALLS_TITLE', order: 21 } },
  validateSearch: optionalParams('product', 'lot'),
  component: lazyRouteComponent(() => import('@/admin/recalls/recalls-page'), 'RecallsPage'),
});
