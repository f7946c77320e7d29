import type { QueryOf, ReplyOf } from '@/core/contract/endpoint';
import type {
  Completeness,
  getTranslationPage,
  TextSource,
  TranslatedKey,
} from '@/core/contract/translations';
import { FINAL_FALLBACK, toLocale, type LocaleKey } from '@/core/domain/locale';
import { createMatcher } from '@/core/domain/search';
import type { Caller } from '@server/platform/access/caller';
import type { Db, Row } from '@server/platform/db/tables';
import { readLanguages } from '@server/platform/i18n/languages';
import { isCustomKey, isTemplate, originalText } from './originals';
import { formerSourceOf, passes, readStandings, stateOf } from './states';

type PageQuery = QueryOf<typeof getTranslationPage>;
type KeyRow = Row<'translationKeys'>;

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
  const documents = await selectTexts(db)
    .select(['key', 'locale', 'value'])
    .where('value', 'like', '! %')
    .execute();
  const templatesIn = (locale: LocaleKey): number =>
    documents.filter((each) => each.locale === locale && isTemplate(each.key, locale, each.value))
      .length;
  return (await readLanguages(db)).map((locale) => ({
    locale: toLocale(locale),
    translated:
      (counts.find((count) => count.locale === locale)?.translated ?? 0) - templatesIn(locale),
    total,
  }));
}

async function readKeys(db: Db, query: PageQuery): Promise<KeyRow[]> {
  const { key, missingIn, statesIn = FINAL_FALLBACK } = query;
  const filter = missingIn ? { ...query, states: 'missing' } : query;
  const standings = await readStandings(db, missingIn ?? statesIn);
  return standings.filter((each) => each.key === (key ?? each.key) && passes(each, filter));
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
    const own = rows.filter((row) => row.key === key);
    const source = own.find(({ locale }) => locale === FINAL_FALLBACK)?.value ?? '';
    for (const text of own) {
      const { locale, value, comment, version, edited } = text;
      const original = edited ? originalText(key, locale) : undefined;
      const [state, writtenFor] = [stateOf(text, source), formerSourceOf(text, source)];
      texts[locale] = { value, comment, version, original, state, writtenFor };
    }
    return { key, textType: type, isCustom: isCustomKey(key), texts };
  });
}

export async function readTranslationPage(
  db: Db,
  query: PageQuery,
): Promise<ReplyOf<typeof getTranslationPage>> {
  const { search, pageNo, pageSize } = query;
  const filtered = await readKeys(db, query);
  const found = search ? await keepMatching(db, filtered, search) : filtered;
  const page = found.slice(pageNo * pageSize, (pageNo + 1) * pageSize);
  return { keys: await withTexts(db, page), totalPages: Math.ceil(found.length / pageSize) };
}
