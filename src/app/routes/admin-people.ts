import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { lazy } from 'react';
import { ADMINS } from '@/core/domain/roles';
import { optionalParams } from '../search-params';
import { backOfficeRoute } from './parents';

const getParentRoute = (): typeof backOfficeRoute => backOfficeRoute;
const accountPages = () => import('@/admin/people/account-pages');
const validateSearch = optionalParams('search', 'page', 'region');

// The back office is not precached, and the main menu must open offline all the same.
const Badge = lazy(async () => {
  const loaded = await import('@/admin/people/waiting-badge').catch(() => undefined);
  return { default: loaded?.WaitingBadge ?? ((): null => null) };
});

export const adminPeopleRoutes = [
  createRoute({
    getParentRoute,
    path: '/local-admin/candidates',
    staticData: { menu: { label: 'CANDIDATES', order: 1, Badge } },
    validateSearch,
    component: lazyRouteComponent(() => import('@/admin/people/candidates-page'), 'CandidatesPage'),
  }),
  createRoute({
    getParentRoute,
    path: '/local-admin/registered-users',
    staticData: { menu: { label: 'PEOPLE_USERS', order: 2 } },
    validateSearch,
    component: lazyRouteComponent(accountPages, 'UsersPage'),
  }),
  createRoute({
    getParentRoute,
    path: '/local-admin/salons',
    staticData: { menu: { label: 'SALONS', order: 5 } },
    validateSearch,
    component: lazyRouteComponent(() => import('@/admin/salons/salons-page'), 'SalonsPage'),
  }),
  createRoute({
    getParentRoute,
    path: '/admin/regions',
    staticData: { roles: ADMINS, menu: { label: 'REGIONS', order: 10 } },
    component: lazyRouteComponent(() => import('@/admin/regions/regions-page'), 'RegionsPage'),
  }),
  createRoute({
    getParentRoute,
    path: '/admin/local-admins',
    staticData: { roles: ADMINS, menu: { label: 'PEOPLE_LOCAL_ADMINS', order: 11 } },
    validateSearch,
    component: lazyRouteComponent(accountPages, 'LocalAdminsPage'),
  }),
  createRoute({
    getParentRoute,
    path: '/admin/admins',
    staticData: { roles: ADMINS, menu: { label: 'PEOPLE_ADMINS', order: 12 } },
    validateSearch,
    component: lazyRouteComponent(accountPages, 'AdminsPage'),
  }),
] as const;
