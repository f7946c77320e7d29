import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { UserRound } from 'lucide-react';
import { signedInRoute } from './parents';

export const accountRoutes = [
  createRoute({
    getParentRoute: () => signedInRoute,
    path: '/user/my-account',
    staticData: { menu: { label: 'ACCOUNT_TITLE', icon: UserRound, order: 9 } },
    component: lazyRouteComponent(() => import('@/features/account/account-page'), 'AccountPage'),
  }),
] as const;
