import type { Fault } from '@/core/contract/errors';
import type { LocaleKey } from '@/core/domain/locale';
import type { MessageKey } from '@/core/i18n/keys';
import type { Db } from '@server/platform/db/tables';

const MAX_NAMED = 5;

function naming(translationKey: MessageKey, rows: { name: string }[]): Fault[] {
  const names = rows.map(({ name }, index) => (index < MAX_NAMED ? name : '…'));
  return names.length > 0 ? [{ translationKey, param: names.join(', ') }] : [];
}

/** What keeps a language from being deleted: a fault for each kind of use, with a few names. */
export async function usesOfLanguage(db: Db, locale: LocaleKey): Promise<Fault[]> {
  const readers = (table: 'accounts' | 'candidates') =>
    db
      .selectFrom(table)
      .select('email as name')
      .where((eb) =>
        eb.or([eb('preferredLocale', '=', locale), eb('fallbackLocale', '=', locale)]),
      );
  const regions = db.selectFrom('regions').select('name').where('defaultLocale', '=', locale);
  const translators = db
    .selectFrom('translationLanguages')
    .innerJoin('accounts', 'accounts.id', 'accountId')
    .select('email as name')
    .where('locale', '=', locale);

  const few = MAX_NAMED + 1;
  return [
    ...naming('ERROR_LANGUAGE_OF_REGIONS', await regions.orderBy('id').limit(few).execute()),
    ...naming(
      'ERROR_LANGUAGE_OF_ACCOUNTS',
      await readers('accounts').orderBy('id').limit(few).execute(),
    ),
    ...naming(
      'ERROR_LANGUAGE_OF_CANDIDATES',
      await readers('candidates').orderBy('id').limit(few).execute(),
    ),
    ...naming(
      'ERROR_LANGUAGE_OF_TRANSLATORS',
      await translators.orderBy('id').limit(few).execute(),
    ),
  ];
}
