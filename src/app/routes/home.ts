import { createRoute } from '@tanstack/react-router';
import { House } from 'lucide-react';
import { HomePage } from '@/features/home/home-page';
import { signedInRoute } from './parents';

// Not lazy: it is the first screen of nearly every start.
export const homeRoute = createRoute({
  getParentRoute: () => signedInRoute,
  path: '/',
  staticData: { menu: { label: 'MENU_HOME', icon: House, order: 1 } },
  component: HomePage,
});
