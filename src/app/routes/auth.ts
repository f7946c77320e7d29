import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { optionalParams } from '../search-params';
import { rootRoute, signedInRoute } from './parents';

export const authRoutes = [
  createRoute({
    getParentRoute: () => rootRoute,
    path: '/auth',
    validateSearch: optionalParams('next', 'email'),
    component: lazyRouteComponent(() => import('@/features/auth/login-page'), 'LoginPage'),
  }),
  createRoute({
    getParentRoute: () => rootRoute,
    path: '/user/forgotten-password/$token',
    component: lazyRouteComponent(
      () => import('@/features/auth/set-password-page'),
      'SetPasswordPage',
    ),
  }),
  createRoute({
    getParentRoute: () => rootRoute,
    path: '/candidate/register',
    component: lazyRouteComponent(() => import('@/features/auth/register-page'), 'RegisterPage'),
  }),
  createRoute({
    getParentRoute: () => rootRoute,
    path: '/candidate/confirm',
    validateSearch: optionalParams('id', 'token'),
    component: lazyRouteComponent(() => import('@/features/auth/confirm-page'), 'ConfirmPage'),
  }),
] as const;

export const forcedChangeRoutes = [
  createRoute({
    getParentRoute: () => signedInRoute,
    path: '/auth/reset-password',
    component: lazyRouteComponent(
      () => import('@/features/auth/forced-change-page'),
      'ForcedChangePage',
    ),
  }),
] as const;
