import { toLocale } from '@/core/domain/locale';

/** Names or descriptions as they are posted, from values by locale. */
export const textsIn = (values: Record<string, string>) =>
  Object.entries(values).map(([key, value]) => ({ locale: toLocale(key), value }));

export const named = (name: string) => textsIn({ en_GB: name, de_DE: `${name} DE` });

export const postedProduct = (name: string, fields: object = {}) => ({
  enabled: true,
  productCategory: 'MODULAR',
  productUsage: 'ACTIVE',
  names: named(name),
  ...fields,
});

export const postedIndicator = (name: string, fields: object = {}) => ({
  enabled: true,
  skinIndicatorCategory: 'CONDITION',
  names: named(name),
  ...fields,
});
