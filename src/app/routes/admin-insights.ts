import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { ADMINS } from '@/core/domain/roles';
import { optionalParams } from '../search-params';
import { backOfficeRoute } from './parents';

const insightsRoute = createRoute({
  getParentRoute: () => backOfficeRoute,
  path: '/local-admin/insights',
  staticData: { menu: { label: 'INSIGHTS_TITLE', order: 22 } },
  validateSearch: optionalParams('region'),
  component: lazyRouteComponent(() => import('@/admin/insights/insights-page'), 'InsightsPage'),
});

const outcomesRoute = createRoute({
  getParentRoute: () => backOfficeRoute,
  path: '/admin/outcomes',
  staticData: { roles: ADMINS, menu: { label: 'OUTCOMES_TITLE', order: 23 } },
  validateSearch: optionalParams('search'),
  component: lazyRouteComponent(() => import('@/admin/insights/outcomes-page'), 'OutcomesPage'),
});

export const adminInsightsRoutes = [insightsRoute, outcomesRoute] as const;
