import type { LocaleKey } from '@/core/domain/locale';

export interface ShippedCatalogue {
  area: string;
  locale: LocaleKey;
  texts: Record<string, string>;
}

const files = import.meta.glob<Record<string, string>>('./catalogues/*/*.json', {
  eager: true,
  import: 'default',
});

/** Every text of this release as written, for the server to install. The app uses `bundled.ts`. */
export const SHIPPED_CATALOGUES: ShippedCatalogue[] = Object.entries(files).map(([path, texts]) => {
  const [area = '', locale = ''] = path.replace('.json', '').split('/').slice(-2);
  return { area, locale, texts };
});
