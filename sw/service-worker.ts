import { clientsClaim } from 'workbox-core';
import { createHandlerBoundToURL, precacheAndRoute } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';
import { bypassApi } from './bypass-api';
import { routeOtherAssets } from './other-assets';
import { listenForSyncRequests } from './sync-requests';

declare const self: ServiceWorkerGlobalScope;

/** API calls and files, which must get their real answer and never the app's page. */
const NOT_A_SCREEN = [/^\/(public|secured)\/api\//, /^\/assets\//, /^[^?]*\.\w+(\?|$)/];

precacheAndRoute(self.__WB_MANIFEST);
registerRoute(
  new NavigationRoute(createHandlerBoundToURL('/index.html'), { denylist: NOT_A_SCREEN }),
);
routeOtherAssets();
bypassApi();
listenForSyncRequests();
clientsClaim();
