import { createRouter } from '@tanstack/react-router';
import { Spinner } from '@/ui/spinner';
import { NotFoundPage, RouteErrorPage } from './error-pages';
import { accountRoutes } from './routes/account';
import { adminCatalogueRoutes } from './routes/admin-catalogue';
import { adminPeopleRoutes } from './routes/admin-people';
import { recallsRoute } from './routes/admin-recalls';
import { adminInsightsRoutes } from './routes/admin-insights';
import { reportsRoute } from './routes/admin-reports';
import { adminScoresRoutes } from './routes/admin-scores';
import { adminSystemRoutes } from './routes/admin-system';
import { authRoutes, forcedChangeRoutes } from './routes/auth';
import { clientRoutes } from './routes/clients';
import { screenLockRoute, switchUserRoute, syncRoute } from './routes/device';
import { formulasRoute } from './routes/formulas';
import { homeRoute } from './routes/home';
import { knowledgeRoutes } from './routes/knowledge';
import { legalRoutes } from './routes/legal';
import { mixingRoutes } from './routes/mixing';
import { backOfficeRoute, catalogueRoute, rootRoute, signedInRoute } from './routes/parents';
import { shelfRoutes } from './routes/shelf';
import { wizardRoutes } from './routes/wizard';
import { parseSearch, stringifySearch } from './search-params';

const routeTree = rootRoute.addChildren([
  ...authRoutes,
  ...legalRoutes,
  switchUserRoute,
  signedInRoute.addChildren([
    homeRoute,
    ...forcedChangeRoutes,
    ...accountRoutes,
    syncRoute,
    screenLockRoute,
    catalogueRoute.addChildren([
      formulasRoute,
      ...clientRoutes,
      ...wizardRoutes,
      ...mixingRoutes,
      ...shelfRoutes,
      ...knowledgeRoutes,
    ]),
    backOfficeRoute.addChildren([
      ...adminCatalogueRoutes,
      ...adminScoresRoutes,
      ...adminPeopleRoutes,
      reportsRoute,
      recallsRoute,
      ...adminInsightsRoutes,
      ...adminSystemRoutes,
    ]),
  ]),
]);

export const router = createRouter({
  routeTree,
  parseSearch,
  stringifySearch,
  scrollRestoration: true,
  defaultPendingComponent: Spinner,
  defaultPendingMinMs: 0,
  defaultErrorComponent: RouteErrorPage,
  defaultNotFoundComponent: NotFoundPage,
});

declare module '@tanstack/react-router' {
  interface Register {
    router: typeof router;
  }
}
