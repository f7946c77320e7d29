import type { Messages } from '@lingui/core';
import type { LocaleKey } from '@/core/domain/locale';

// Two chunks per locale. Back-office and e-mail texts stay out: only the server supplies those.
const bundles = import.meta.glob<Record<string, Messages>>('./bundles/*.ts', { import: 'default' });

/** `start` holds what the sign-in page and the main page say when they are first drawn. */
export type TextExtent = 'start' | 'all';

/** The texts that cover a first visit, and keys that are newer than the stored translations. */
export async function loadBundledTexts(
  locale: LocaleKey,
  extent: TextExtent = 'all',
): Promise<Messages> {
  const names = extent === 'all' ? [`${locale}.start`, locale] : [`${locale}.start`];
  const chunks = await Promise.all(names.map(async (name) => bundles[`./bundles/${name}.ts`]?.()));
  const areas = chunks.flatMap((chunk) => Object.values(chunk ?? {}));
  return Object.fromEntries(areas.flatMap((texts) => Object.entries(texts)));
}
