import { createRootRoute, createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { BACK_OFFICE } from '@/core/domain/roles';
import { BehindIntake } from '../behind-lock';
import { RequireLogin } from '../require-login';
import { Shell } from '../shell/shell';

/** The parent of public screens. */
export const rootRoute = createRootRoute({
  component: () => (
    <BehindIntake>
      <Shell />
    </BehindIntake>
  ),
});

/** The parent of screens that call `useAccount()`. */
export const signedInRoute = createRoute({
  getParentRoute: () => rootRoute,
  id: 'signed-in',
  component: RequireLogin,
});

/** The parent of screens that call `useCatalogue()` too. */
export const catalogueRoute = createRoute({
  getParentRoute: () => signedInRoute,
  id: 'catalogue',
  component: lazyRouteComponent(() => import('../shell/catalogue-frame'), 'CatalogueFrame'),
});

/** The parent of the back office. A child narrows its roles, and names its menu entry. */
export const backOfficeRoute = createRoute({
  getParentRoute: () => signedInRoute,
  id: 'back-office',
  staticData: { roles: BACK_OFFICE },
  component: lazyRouteComponent(() => import('../shell/back-office-frame'), 'BackOfficeFrame'),
});
