import type { QueryOf, ReplyOf } from '@/core/contract/endpoint';
import { TEXT_TYPES } from '@/core/contract/text-types';
import type {
  Completeness,
  getTranslationPage,
  TextSource,
  TranslatedKey,
} from '@/core/contract/translations';
import { toLocale, type LocaleKey } from '@/core/domain/locale';
import { createMatcher } from '@/core/domain/search';
import type { Caller } from '@server/platform/access/caller';
import type { Db, Row } from '@server/platform/db/tables';
import { readLanguages } from '@server/platform/i18n/languages';
import { originalText } from './originals';

type PageQuery = QueryOf<typeof getTranslationPage>;
type KeyRow = Row<'translationKeys'>;

/** The databases collate differently, and neither puts product.2 before product.10. */
const KEY_ORDER = new Intl.Collator('en', { numeric: true });

/** The texts of a deleted language stay stored, and out of sight. */
const selectTexts = (db: Db) =>
  db
    .selectFrom('translations')
    .where('translations.locale', 'in', db.selectFrom('languages').select('languages.locale'));

export async function readAllowedLocales(db: Db, { id, role }: Caller): Promise<LocaleKey[]> {
  if (role === 'ADMIN') return readLanguages(db);
  if (role !== 'LOCAL_ADMIN') return [];
  const rows = await db
    .selectFrom('translationLanguages')
    .select('locale')
    .where('accountId', '=', id)
    .execute();
  return rows.map(({ locale }) => locale).sort();
}

export async function readTextSources(db: Db): Promise<TextSource[]> {
  const rows = await selectTexts(db)
    .innerJoin('translationKeys', 'translationKeys.key', 'translations.key')
    .select(['translations.key', 'locale', 'type as textType', 'value', 'comment', 'version'])
    .orderBy('translations.key')
    .orderBy('locale')
    .execute();
  return rows.map((row) => ({ ...row, locale: toLocale(row.locale) }));
}

export async function readCompleteness(db: Db): Promise<Completeness[]> {
  const { total } = await db
    .selectFrom('translationKeys')
    .select((eb) => eb.fn.countAll<number>().as('total'))
    .executeTakeFirstOrThrow();
  const counts = await selectTexts(db)
    .select((eb) => ['locale', eb.fn.countAll<number>().as('translated')])
    .where('value', '<>', '')
    .groupBy('locale')
    .execute();
  return (await readLanguages(db)).map((locale) => ({
    locale: toLocale(locale),
    translated: counts.find((count) => count.locale === locale)?.translated ?? 0,
    total,
  }));
}

function readKeys(db: Db, { key, types, missingIn }: PageQuery): Promise<KeyRow[]> {
  let keys = db.selectFrom('translationKeys').selectAll();
  if (key) keys = keys.where('key', '=', key);
  if (types)
    keys = keys.where(
      'type',
      'in',
      TEXT_TYPES.filter((type) => types.split(',').includes(type)),
    );
  if (missingIn) {
    const translated = selectTexts(db).where('locale', '=', missingIn).where('value', '<>', '');
    keys = keys.where('key', 'not in', translated.select('key'));
  }
  return keys.execute();
}

async function keepMatching(db: Db, keys: KeyRow[], search: string): Promise<KeyRow[]> {
  const searchable = new Map<string, string>();
  for (const { key, value } of await selectTexts(db).select(['key', 'value']).execute()) {
    searchable.set(key, `${searchable.get(key) ?? key}\n${value}`);
  }
  const matches = createMatcher(search);
  return keys.filter(({ key }) => matches(searchable.get(key) ?? key));
}

async function withTexts(db: Db, keys: KeyRow[]): Promise<TranslatedKey[]> {
  if (keys.length === 0) return [];
  const names = keys.map(({ key }) => key);
  const rows = await selectTexts(db).selectAll().where('key', 'in', names).execute();
  return keys.map(({ key, type }) => {
    const texts: TranslatedKey['texts'] = {};
    for (const { locale, value, comment, version, edited } of rows.filter(
      (row) => row.key === key,
    )) {
      const original = edited ? originalText(key, locale) : undefined;
      texts[locale] = { value, comment, version, original };
    }
    return { key, textType: type, texts };
  });
}

export async function readTranslationPage(
  db: Db,
  query: PageQuery,
): Promise<ReplyOf<typeof getTranslationPage>> {
  const { search, pageNo, pageSize } = query;
  const filtered = await readKeys(db, query);
  const found = search ? await keepMatching(db, filtered, search) : filtered;
  const page = found
    .sort((one, other) => KEY_ORDER.compare(one.key, other.key))
    .slice(pageNo * pageSize, (pageNo + 1) * pageSize);
  return { keys: await withTexts(db, page), totalPages: Math.ceil(found.length / pageSize) };
}
