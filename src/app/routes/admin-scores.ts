import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { ADMINS } from '@/core/domain/roles';
import { optionalParams } from '../search-params';
import { backOfficeRoute } from './parents';

const crossTableRoute = createRoute({
  getParentRoute: () => backOfficeRoute,
  path: '/admin/evaluations',
  staticData: { roles: ADMINS, menu: { label: 'SCORES_TITLE', group: 'catalogue', order: 3 } },
  validateSearch: optionalParams('product', 'kind', 'indicator', 'category', 'disabled'),
  component: lazyRouteComponent(() => import('@/admin/scores/cross-table-page'), 'CrossTablePage'),
});

const importRoute = createRoute({
  getParentRoute: () => backOfficeRoute,
  path: '/admin/import',
  staticData: { roles: ADMINS, menu: { label: 'IMPORT_TITLE', group: 'catalogue', order: 6 } },
  component: lazyRouteComponent(() => import('@/admin/import/import-page'), 'ImportPage'),
});

export const adminScoresRoutes = [crossTableRoute, importRoute] as const;
