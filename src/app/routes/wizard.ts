import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { optionalParams } from '../search-params';
import { catalogueRoute } from './parents';

export const wizardRoutes = [
  createRoute({
    getParentRoute: () => catalogueRoute,
    path: '/formula',
    validateSearch: optionalParams(
      'stage',
      'draft',
      'id',
      'uuid',
      'newSkinCareProgram',
      'client',
      'repeat',
      'after',
    ),
    component: lazyRouteComponent(() => import('@/features/wizard/wizard-page'), 'WizardPage'),
  }),
] as const;
