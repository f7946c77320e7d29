import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { Store, UserRound } from 'lucide-react';
import { signedInRoute } from './parents';

export const accountRoutes = [
  createRoute({
    getParentRoute: () => signedInRoute,
    path: '/user/my-account',
    staticData: { menu: { label: 'ACCOUNT_TITLE', icon: UserRound, order: 9 } },
    component: lazyRouteComponent(() => import('@/features/account/account-page'), 'AccountPage'),
  }),
  createRoute({
    getParentRoute: () => signedInRoute,
    path: '/user/my-salon',
    staticData: { menu: { label: 'MY_SALON', icon: Store, order: 8 } },
    component: lazyRouteComponent(() => import('@/features/salon/salon-page'), 'SalonPage'),
  }),
] as const;
