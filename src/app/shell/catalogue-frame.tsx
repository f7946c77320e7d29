import { Outlet } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { WithCatalogue } from '@/entities/product/with-catalogue';

export function CatalogueFrame(): ReactNode {
  return (
    <WithCatalogue>
      <Outlet />
    </WithCatalogue>
  );
}
