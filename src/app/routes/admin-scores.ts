import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { ADMINS } from '@/domain/roles';
import { backOfficeRoute } from './parents';

const importRoute = createRoute({
  getParentRoute: () => backOfficeRoute,
  path: '/admin/import',
  staticData: { roles: ADMINS, menu: { label: 'IMPORT_TITLE', order: 6 } },
  component: lazyRouteComponent(() => import('@/admin/import/import-page'), 'ImportPage'),
});

export const adminScoresRoutes = [importRoute] as const;
