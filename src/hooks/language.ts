import { chooseLocale, lookupOrder, SHIPPED_LOCALES, type LocaleKey } from '@/core/domain/locale';
import { loadBundledTexts, type TextExtent } from '@/core/i18n/bundled';
import { createFormats } from '@/core/i18n/formats';
import { createTranslator, withRawKeys, type TextLayer } from '@/core/i18n/translator';
import type { TextGroup } from '@/device/db/device-store';
import { readActiveLogin } from './account';
import { device } from './device';
import { live, useLive } from './live';
import type { Language } from './use-language';

const { settings, texts } = device.store;

export interface LanguageChoice {
  /** In which texts are looked up. */
  order: LocaleKey[];
  supported: readonly LocaleKey[];
  showsRawKeys: boolean;
  textsVersion: number | undefined;
  brandAsOf: number | undefined;
}

export async function readLanguageChoice(): Promise<LanguageChoice> {
  const [version, brandAsOf, chosen, showsRawKeys = false, login] = await Promise.all([
    settings.get('textsVersion'),
    settings.get('brandAsOf'),
    settings.get('locale'),
    settings.get('showsRawKeys'),
    readActiveLogin(),
  ]);
  const supported: readonly LocaleKey[] = version?.locales ?? SHIPPED_LOCALES;
  const locale = supported.find((key) => key === chosen);
  const preferred = locale ?? chooseLocale(navigator.languages, supported);
  const order = lookupOrder(preferred, login?.claims.fallbackLocale);
  return { order, supported, showsRawKeys, textsVersion: version?.id, brandAsOf };
}

async function loadLayers(
  order: LocaleKey[],
  groups: TextGroup[],
  extent?: TextExtent,
): Promise<TextLayer[]> {
  // A shipped bundle has every key, so the first one in the order is the only one needed.
  const bundled = order.find((locale) => SHIPPED_LOCALES.some((shipped) => shipped === locale));
  const perLocale = order.map(async (locale) => {
    const [stored, bundle] = await Promise.all([
      texts.bulkGet(groups.map((group) => [locale, group])),
      locale === bundled ? loadBundledTexts(locale, extent).catch(() => ({})) : {},
    ]);
    return [...stored.filter((row) => row !== undefined), { locale, texts: bundle }];
  });
  return (await Promise.all(perLocale)).flat();
}

export async function loadLanguage(
  { order, showsRawKeys }: Pick<LanguageChoice, 'order' | 'showsRawKeys'>,
  groups: TextGroup[],
  extent?: TextExtent,
): Promise<Language> {
  const [layers, brand] = await Promise.all([
    loadLayers(order, groups, extent),
    settings.get('brand'),
  ]);
  const translator = createTranslator(layers, brand);
  const format = createFormats(translator.locale);
  return { ...(showsRawKeys ? withRawKeys(translator) : translator), format };
}

const START_PAGES = ['/', '/auth'];
let activeExtent: TextExtent = START_PAGES.includes(location.pathname) ? 'start' : 'all';

/** The interface's texts. Those of products and indicators come with the catalogue. */
export const activeLanguage = live({
  watch: async () => ({ choice: await readLanguageChoice(), extent: activeExtent }),
  load: async ({ choice, extent }) => ({
    choice,
    language: await loadLanguage(choice, ['interface'], extent),
  }),
});

/** Adds the texts that the first screen did not wait for. */
export function loadRemainingTexts(): Promise<void> {
  activeExtent = 'all';
  return activeLanguage.refresh();
}

/** The languages of the system, as last fetched. */
export function useSupportedLocales(): readonly LocaleKey[] {
  return useLive(activeLanguage)?.choice.supported ?? SHIPPED_LOCALES;
}

export function useShowsRawKeys(): boolean {
  return useLive(activeLanguage)?.choice.showsRawKeys ?? false;
}

export async function switchLocale(locale: LocaleKey): Promise<void> {
  await device.store.write(() => settings.set('locale', locale));
}

export async function showRawKeys(isOn: boolean): Promise<void> {
  await device.store.write(() => settings.set('showsRawKeys', isOn));
}
