import type { Messages } from '@lingui/core';
import type { LocaleKey } from '@/core/domain/locale';

// One chunk per locale. Back-office and e-mail texts stay out: only the server supplies those.
const bundles = import.meta.glob<Record<string, Messages>>('./bundles/*.ts', { import: 'default' });

/** The texts that cover a first visit, and keys that are newer than the stored translations. */
export async function loadBundledTexts(locale: LocaleKey): Promise<Messages> {
  const areas = (await bundles[`./bundles/${locale}.ts`]?.()) ?? {};
  return Object.fromEntries(Object.values(areas).flatMap((texts) => Object.entries(texts)));
}
