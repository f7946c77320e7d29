import type { ProductKind } from '@/core/domain/catalogue/catalogue';

// The wire spreads a product's kind over two fields, of which only five pairs make sense.

export const PRODUCT_CATEGORIES = ['CLEANING', 'MODULAR', 'CARE', 'COLOR'] as const;
export const PRODUCT_USAGES = ['BASE', 'ACTIVE', 'READY_PRODUCT'] as const;

export interface CategoryAndUsage {
  productCategory: (typeof PRODUCT_CATEGORIES)[number];
  productUsage: (typeof PRODUCT_USAGES)[number];
}

export function kindOf({ productCategory, productUsage }: CategoryAndUsage): ProductKind {
  if (productCategory !== 'MODULAR') return productCategory;
  return productUsage === 'BASE' ? 'BASE' : 'ACTIVE';
}

export function categoryAndUsageOf(kind: ProductKind): CategoryAndUsage {
  return kind === 'BASE' || kind === 'ACTIVE'
    ? { productCategory: 'MODULAR', productUsage: kind }
    : { productCategory: kind, productUsage: 'READY_PRODUCT' };
}
