import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { Lock, RefreshCw } from 'lucide-react';
import { rootRoute, signedInRoute } from './parents';

export const syncRoute = createRoute({
  getParentRoute: () => signedInRoute,
  path: '/sync',
  staticData: { menu: { label: 'SYNC_TITLE', icon: RefreshCw, order: 10 } },
  component: lazyRouteComponent(() => import('@/features/sync/sync-page'), 'SyncPage'),
});

export const screenLockRoute = createRoute({
  getParentRoute: () => signedInRoute,
  path: '/user/screen-lock',
  staticData: { menu: { label: 'LOCK_TITLE', icon: Lock, order: 11 } },
  component: lazyRouteComponent(
    () => import('@/features/device/screen-lock-page'),
    'ScreenLockPage',
  ),
});

/** For when nobody is on screen. A locked screen shows the same choice at its own address. */
export const switchUserRoute = createRoute({
  getParentRoute: () => rootRoute,
  path: '/switch-user',
  component: lazyRouteComponent(() => import('@/features/device/user-chooser'), 'UserChooser'),
});
