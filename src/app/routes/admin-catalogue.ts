import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { ADMINS } from '@/core/domain/roles';
import { optionalParams } from '../search-params';
import { backOfficeRoute } from './parents';

const getParentRoute = (): typeof backOfficeRoute => backOfficeRoute;
const listParams = optionalParams('search', 'page', 'hide', 'status');
/** `list` is the list's own query, to return to. */
const editorParams = optionalParams('id', 'isClone', 'list');

export const adminCatalogueRoutes = [
  createRoute({
    getParentRoute,
    path: '/admin/products',
    staticData: { roles: ADMINS, menu: { label: 'PRODUCTS_TITLE', group: 'catalogue', order: 1 } },
    validateSearch: listParams,
    component: lazyRouteComponent(() => import('@/admin/products/product-list'), 'ProductList'),
  }),
  createRoute({
    getParentRoute,
    path: '/admin/edit/products',
    staticData: { roles: ADMINS },
    validateSearch: editorParams,
    component: lazyRouteComponent(() => import('@/admin/products/product-editor'), 'ProductEditor'),
  }),
  createRoute({
    getParentRoute,
    path: '/admin/indicators',
    staticData: {
      roles: ADMINS,
      menu: { label: 'INDICATORS_TITLE', group: 'catalogue', order: 2 },
    },
    validateSearch: listParams,
    component: lazyRouteComponent(
      () => import('@/admin/indicators/indicator-list'),
      'IndicatorList',
    ),
  }),
  createRoute({
    getParentRoute,
    path: '/admin/edit/indicators',
    staticData: { roles: ADMINS },
    validateSearch: editorParams,
    component: lazyRouteComponent(
      () => import('@/admin/indicators/indicator-editor'),
      'IndicatorEditor',
    ),
  }),
  createRoute({
    getParentRoute,
    path: '/admin/safety',
    staticData: { roles: ADMINS, menu: { label: 'TERMS_TITLE', group: 'catalogue', order: 2.5 } },
    component: lazyRouteComponent(() => import('@/admin/safety/terms-page'), 'TermsPage'),
  }),
  createRoute({
    getParentRoute,
    path: '/admin/readiness',
    staticData: {
      roles: ADMINS,
      menu: { label: 'READINESS_TITLE', group: 'catalogue', order: 2.7 },
    },
    component: lazyRouteComponent(
      () => import('@/admin/readiness/readiness-page'),
      'ReadinessPage',
    ),
  }),
  createRoute({
    getParentRoute,
    path: '/admin/available',
    staticData: {
      roles: ADMINS,
      menu: { label: 'OFFER_AVAILABLE_MATRIX', group: 'catalogue', order: 4 },
    },
    component: lazyRouteComponent(() => import('@/admin/offer/offer-matrix'), 'AvailableMatrix'),
  }),
  createRoute({
    getParentRoute,
    path: '/admin/disallowed',
    staticData: {
      roles: ADMINS,
      menu: { label: 'OFFER_DISALLOWED_MATRIX', group: 'catalogue', order: 5 },
    },
    component: lazyRouteComponent(() => import('@/admin/offer/offer-matrix'), 'DisallowedMatrix'),
  }),
  createRoute({
    getParentRoute,
    path: '/local-admin/available-products',
    staticData: { menu: { label: 'OFFER_AVAILABLE_TITLE', order: 3 } },
    component: lazyRouteComponent(() => import('@/admin/offer/region-offer'), 'AvailableInRegion'),
  }),
  createRoute({
    getParentRoute,
    path: '/local-admin/disallowed-products',
    staticData: { menu: { label: 'OFFER_DISALLOWED_TITLE', order: 4 } },
    component: lazyRouteComponent(() => import('@/admin/offer/region-offer'), 'DisallowedInRegion'),
  }),
] as const;
