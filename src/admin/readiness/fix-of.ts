import type { GapKind } from '@/core/contract/readiness';
import { FROM_READINESS } from '../entries/use-return-to-list';

const product = (id: number) =>
  ({ to: '/admin/edit/products', search: { id: String(id), list: FROM_READINESS } }) as const;
const indicator = (id: number) =>
  ({ to: '/admin/edit/indicators', search: { id: String(id), list: FROM_READINESS } }) as const;
const BASES = { to: '/admin/products', search: { hide: 'ACTIVE,CARE,CLEANING,COLOR' } } as const;

/** Where each gap is mended: for one of its entries or, with the id 0, for the whole catalogue. */
export const FIX_OF = {
  NO_BASE: (regionId: number) => (regionId ? ({ to: '/admin/disallowed' } as const) : BASES),
  NO_INDICATOR: () => ({ to: '/admin/indicators' }) as const,
  NO_REGION: () => ({ to: '/admin/regions' }) as const,
  CAUTION_WITHOUT_BASE: () => BASES,
  STARTER: (_id: number, name: string) =>
    ({ to: '/admin/products', search: { search: name } }) as const,
  UNASSESSED: product,
  NO_LIMIT: product,
  NO_JAR: product,
  NO_COMPOSITION: product,
  NO_SHELF_LIFE: product,
  UNHELPED: indicator,
  NOT_OFFERED: () => ({ to: '/admin/available' }) as const,
  PRODUCT_TEXTS: product,
  INDICATOR_TEXTS: indicator,
} satisfies Record<GapKind, (id: number, name: string) => object>;
