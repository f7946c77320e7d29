import type { TextType } from '@/core/contract/text-types';
import { lookupOrder, type LocaleKey } from '@/core/domain/locale';
import { createTranslator, type Translator } from '@/core/i18n/translator';
import type { Db } from '../db/tables';

interface Wanted {
  preferredLocale: LocaleKey;
  fallbackLocale?: LocaleKey;
  /** Leave it out for all texts. */
  types?: readonly TextType[];
}

/** A translator over the stored texts, edits included. */
export async function loadTranslator(db: Db, wanted: Wanted): Promise<Translator> {
  const locales = lookupOrder(wanted.preferredLocale, wanted.fallbackLocale);
  const query = db
    .selectFrom('translations')
    .innerJoin('translationKeys', 'translationKeys.key', 'translations.key')
    .select(['translations.key', 'locale', 'value'])
    .where('locale', 'in', locales);
  const rows = await (wanted.types ? query.where('type', 'in', wanted.types) : query).execute();
  return createTranslator(
    locales.map((locale) => ({
      locale,
      texts: Object.fromEntries(
        rows.filter((row) => row.locale === locale).map(({ key, value }) => [key, value]),
      ),
    })),
  );
}
