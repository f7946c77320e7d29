import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { ADMINS } from '@/core/domain/roles';
import { optionalParams } from '../search-params';
import { backOfficeRoute } from './parents';

const languagesRoute = createRoute({
  getParentRoute: () => backOfficeRoute,
  path: '/admin/languages',
  staticData: { roles: ADMINS, menu: { label: 'LANGUAGES_TITLE', order: 80 } },
  component: lazyRouteComponent(() => import('@/admin/languages/languages-page'), 'LanguagesPage'),
});

const brandRoute = createRoute({
  getParentRoute: () => backOfficeRoute,
  path: '/admin/brand',
  staticData: { roles: ADMINS, menu: { label: 'BRAND_TITLE', order: 78 } },
  component: lazyRouteComponent(() => import('@/admin/brand/brand-page'), 'BrandPage'),
});

const auditRoute = createRoute({
  getParentRoute: () => backOfficeRoute,
  path: '/admin/audit',
  staticData: { roles: ADMINS, menu: { label: 'AUDIT_TITLE', order: 90 } },
  validateSearch: optionalParams('search', 'from', 'to', 'types', 'page'),
  component: lazyRouteComponent(() => import('@/admin/audit/audit-page'), 'AuditPage'),
});

const statusRoute = createRoute({
  getParentRoute: () => backOfficeRoute,
  path: '/admin/status',
  staticData: { roles: ADMINS, menu: { label: 'STATUS_TITLE', order: 95 } },
  component: lazyRouteComponent(() => import('@/admin/status/status-page'), 'StatusPage'),
});

const translationsRoute = createRoute({
  getParentRoute: () => backOfficeRoute,
  path: '/local-admin/translate',
  staticData: { menu: { label: 'TRANSLATIONS_TITLE', order: 90 } },
  validateSearch: optionalParams('search', 'types', 'missing', 'page'),
  component: lazyRouteComponent(
    () => import('@/admin/translations/translations-page'),
    'TranslationsPage',
  ),
});

const demoRoute = createRoute({
  getParentRoute: () => backOfficeRoute,
  path: '/local-admin/demo',
  component: lazyRouteComponent(() => import('@/admin/translations/demo-page'), 'DemoPage'),
});

export const adminSystemRoutes = [
  brandRoute,
  languagesRoute,
  auditRoute,
  statusRoute,
  translationsRoute,
  demoRoute,
] as const;
