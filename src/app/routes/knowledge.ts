import { createRoute } from '@tanstack/react-router';
import { optionalParams } from '../search-params';
import { catalogueRoute } from './parents';

const getParentRoute = (): typeof catalogueRoute => catalogueRoute;

export const knowledgeRoutes = [
  createRoute({
    getParentRoute,
    path: '/knowledge/products',
    validateSearch: optionalParams('id'),
  }),
  createRoute({
    getParentRoute,
    path: '/knowledge/indicators',
    validateSearch: optionalParams('id'),
  }),
  createRoute({ getParentRoute, path: '/knowledge/personalization' }),
] as const;
