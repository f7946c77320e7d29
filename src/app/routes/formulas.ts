import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { FolderHeart } from 'lucide-react';
import { optionalParams } from '../search-params';
import { catalogueRoute } from './parents';

export const formulasRoute = createRoute({
  getParentRoute: () => catalogueRoute,
  path: '/user/my-mixtures',
  staticData: { menu: { label: 'MY_FORMULAS', icon: FolderHeart, order: 2 } },
  validateSearch: optionalParams('search', 'page'),
  component: lazyRouteComponent(() => import('@/features/formulas/formulas-page'), 'FormulasPage'),
});
