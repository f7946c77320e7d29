import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { ADMINS } from '@/core/domain/roles';
import { optionalParams } from '../search-params';
import { backOfficeRoute } from './parents';

export const reportsRoute = createRoute({
  getParentRoute: () => backOfficeRoute,
  path: '/admin/reaction-reports',
  staticData: { roles: ADMINS, menu: { label: 'REPORTS_TITLE', order: 20 } },
  validateSearch: optionalParams('search', 'page'),
  component: lazyRouteComponent(() => import('@/admin/reports/reports-page'), 'ReportsPage'),
});
