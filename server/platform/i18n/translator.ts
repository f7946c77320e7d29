import type { TextType } from '@/core/contract/text-types';
import { lookupOrder, type LocaleKey } from '@/core/domain/locale';
import { createTranslator, type TextLayer, type Translator } from '@/core/i18n/translator';
import type { Db } from '../db/tables';
import { readBrand } from './brand';

interface Wanted {
  preferredLocale: LocaleKey;
  fallbackLocale?: LocaleKey;
  /** Leave it out for all texts. */
  types?: readonly TextType[];
}

/** The stored texts, edits included, in the order in which they are looked up. */
export async function readTextLayers(db: Db, wanted: Wanted): Promise<TextLayer[]> {
  const locales = lookupOrder(wanted.preferredLocale, wanted.fallbackLocale);
  const query = db
    .selectFrom('translations')
    .innerJoin('translationKeys', 'translationKeys.key', 'translations.key')
    .select(['translations.key', 'locale', 'value'])
    .where('locale', 'in', locales);
  const rows = await (wanted.types ? query.where('type', 'in', wanted.types) : query).execute();
  return locales.map((locale) => ({
    locale,
    texts: Object.fromEntries(
      rows.filter((row) => row.locale === locale).map(({ key, value }) => [key, value]),
    ),
  }));
}

export async function loadTranslator(db: Db, wanted: Wanted): Promise<Translator> {
  return createTranslator(await readTextLayers(db, wanted), await readBrand(db));
}
