import { sql } from 'kysely';
import {
  entryTextKey,
  type EntryTable,
  type KeyPart,
  type TermTable,
} from '@/core/contract/public-texts';
import type { TextType } from '@/core/contract/text-types';
import { groupBy } from '@/core/domain/groups';
import type { LocaleKey } from '@/core/domain/locale';
import { inBatches } from '@server/platform/db/sql';
import type { Db, Row, Tx } from '@server/platform/db/tables';
import { readLanguages } from '@server/platform/i18n/languages';
import { rememberSources } from '@server/platform/i18n/sources';

export type TextPart = 'name' | 'description';
export type ByLocale = Record<LocaleKey, string>;
export type TextRow = Pick<Row<'translations'>, 'key' | 'locale' | 'value' | 'comment' | 'version'>;

export interface EntryTexts {
  names: ByLocale;
  descriptions: ByLocale;
}

export const TEXT_TYPES = {
  product: { name: 'PRODUCT_NAME', description: 'PRODUCT_DESCRIPTION' },
  indicator: { name: 'SKIN_INDICATOR_NAME', description: 'SKIN_INDICATOR_DESCRIPTION' },
} as const;

interface TextSelection {
  table: EntryTable | TermTable;
  part: KeyPart;
  /** Without it, every entry's. */
  id?: number;
}

/** Reads one part's texts in the system languages, and returns them by entry. */
export async function readTextRows(
  db: Db,
  { table, part, id }: TextSelection,
): Promise<(id: number) => TextRow[]> {
  const texts = db
    .selectFrom('translations')
    .select(['key', 'locale', 'value', 'comment', 'version'])
    .where('locale', 'in', db.selectFrom('languages').select('locale'))
    .orderBy('locale');
  const rows = await (
    id === undefined
      ? texts.where('key', 'like', `${table}.%.${part}`)
      : texts.where('key', '=', entryTextKey(table, id, part))
  ).execute();

  const byKey = groupBy(rows, ({ key }) => key);
  return (entryId) => byKey.get(entryTextKey(table, entryId, part)) ?? [];
}

export const valuesByLocale = (rows: readonly TextRow[]): ByLocale =>
  Object.fromEntries(rows.map(({ locale, value }) => [locale, value]));

async function storeTexts(
  tx: Tx,
  texts: Pick<TextRow, 'key' | 'locale' | 'value'>[],
): Promise<void> {
  await tx
    .insertInto('translations')
    .values(texts.map((text) => ({ ...text, edited: 1 })))
    .onConflict((conflict) =>
      conflict
        .columns(['key', 'locale'])
        .doUpdateSet({
          value: sql`excluded.value`,
          edited: 1,
          isReviewed: 0,
          writtenFor: null,
          version: sql`translations.version + 1`,
        })
        .whereRef('translations.value', '!=', 'excluded.value'),
    )
    .execute();
  const emptied = texts.filter(({ value }) => value === '').map(({ key }) => key);
  if (emptied.length === 0) return;
  await tx.deleteFrom('translations').where('key', 'in', emptied).where('value', '=', '').execute();
}

interface KeyedTexts {
  key: string;
  type: TextType;
  texts: ByLocale;
}

async function writeKeyedTexts(tx: Tx, parts: readonly KeyedTexts[]): Promise<void> {
  for (const keys of inBatches(parts.map(({ key, type }) => ({ key, type })))) {
    await tx
      .insertInto('translationKeys')
      .values(keys)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
  const values = parts.flatMap(({ key, texts }) =>
    Object.entries(texts).map(([locale, value]) => ({ key, locale, value })),
  );
  await rememberSources(tx, values);
  for (const batch of inBatches(values)) await storeTexts(tx, batch);
}

/** A system language that is left out loses its text. */
export async function replaceTexts(tx: Tx, parts: readonly KeyedTexts[]): Promise<void> {
  const blank = Object.fromEntries((await readLanguages(tx)).map((locale) => [locale, '']));
  await writeKeyedTexts(
    tx,
    parts.map((part) => ({ ...part, texts: { ...blank, ...part.texts } })),
  );
}

export async function removeTexts(tx: Tx, keys: readonly string[]): Promise<void> {
  for (const batch of inBatches(keys)) {
    await tx.deleteFrom('translations').where('key', 'in', batch).execute();
    await tx.deleteFrom('translationKeys').where('key', 'in', batch).execute();
  }
}

/** An empty text is removed, and a language that is left out keeps its own. */
export async function writeTexts(
  tx: Tx,
  table: EntryTable,
  entries: readonly (EntryTexts & { id: number })[],
): Promise<void> {
  const parts = entries.flatMap(({ id, names, descriptions }) => [
    { key: entryTextKey(table, id, 'name'), type: TEXT_TYPES[table].name, texts: names },
    {
      key: entryTextKey(table, id, 'description'),
      type: TEXT_TYPES[table].description,
      texts: descriptions,
    },
  ]);
  await writeKeyedTexts(tx, parts);
}
