import type {
  AdminEntryFields,
  EntryText,
  PostedEntry,
  PostedTexts,
} from '@/core/contract/entries';
import { entryTextKey, type EntryTable } from '@/core/contract/public-texts';
import type { Origin } from '@/core/domain/catalogue/origin';
import { FINAL_FALLBACK, toLocale, toLocaleKey } from '@/core/domain/locale';
import type { Db } from '@server/platform/db/tables';
import { refuse } from '@server/platform/http/api-error';
import { readLanguages } from '@server/platform/i18n/languages';
import { TABLES, type EntryDraft, type EntryRecord } from './entries';
import { readTextRows, TEXT_TYPES, type ByLocale, type TextPart } from './entry-texts';

/** Reads the texts of one entry or of all, and returns a function that builds the API record. */
export async function entryPresenter(
  db: Db,
  { table, id }: { table: EntryTable; id?: number },
): Promise<(entry: EntryRecord) => AdminEntryFields> {
  async function textsOf(part: TextPart): Promise<(id: number) => EntryText[]> {
    const rowsOf = await readTextRows(db, { table, part, id });
    const textType = TEXT_TYPES[table][part];
    return (entryId) =>
      rowsOf(entryId).map((row) => ({ ...row, locale: toLocale(row.locale), textType }));
  }
  const namesOf = await textsOf('name');
  const descriptionsOf = await textsOf('description');
  return (entry) => ({
    id: entry.id,
    version: entry.version,
    enabled: entry.enabled,
    starter: entry.origin === 'STARTER',
    origin: entry.origin,
    namePlaceholder: entryTextKey(table, entry.id, 'name'),
    descriptionPlaceholder: entryTextKey(table, entry.id, 'description'),
    names: namesOf(entry.id),
    descriptions: descriptionsOf(entry.id),
    searchLinks: entry.searchLinks,
  });
}

/** The stored entry that a post updates, if it has an id. Refuses an unknown or a stale one. */
export async function storedFor<Entry extends { version: number }>(
  { id, version }: Pick<PostedEntry, 'id' | 'version'>,
  read: (id: number) => Promise<Entry[]>,
): Promise<Entry | undefined> {
  if (!id) return undefined;
  const stored = (await read(id))[0] ?? refuse('NOT_FOUND');
  return (version ?? stored.version) === stored.version ? stored : refuse('STALE');
}

/** Refuses a text in a language that the system does not have. */
export async function requireTextLanguages(db: Db, texts: ByLocale, field: string): Promise<void> {
  const languages = await readLanguages(db);
  const param = Object.keys(texts).find((key) => texts[key] && !languages.includes(key));
  if (param) refuse('INVALID', 'ERROR_UNKNOWN_LANGUAGE', { field, param });
}

/** A clone holds its original's data, and so has its origin. */
async function originOfNew(db: Db, table: EntryTable, { copyOf }: PostedEntry): Promise<Origin> {
  if (!copyOf) return 'OWN';
  const original = db.selectFrom(TABLES[table]).select('origin').where('id', '=', copyOf);
  return (await original.executeTakeFirst())?.origin ?? refuse('NOT_FOUND');
}

export async function toEntryDraft(
  db: Db,
  posted: PostedEntry,
  { table, stored }: { table: EntryTable; stored: EntryRecord | undefined },
): Promise<EntryDraft> {
  const languages = await readLanguages(db);
  // A posted list is complete: a language that it leaves out loses its text.
  const complete = async (texts: PostedTexts, field: string): Promise<ByLocale> => {
    const values = Object.fromEntries(texts.map((text) => [toLocaleKey(text.locale), text.value]));
    await requireTextLanguages(db, values, field);
    return Object.fromEntries(languages.map((locale) => [locale, values[locale] ?? '']));
  };
  return {
    id: stored?.id,
    enabled: posted.enabled ?? stored?.enabled ?? false,
    origin: stored?.origin ?? (await originOfNew(db, table, posted)),
    names: await complete(posted.names, 'names'),
    descriptions: posted.descriptions ? await complete(posted.descriptions, 'descriptions') : {},
    searchLinks: posted.searchLinks ?? stored?.searchLinks ?? {},
  };
}

/** How the audit log names an entry. */
export function auditNameOf({ id, names }: AdminEntryFields): string {
  const english = names.find(({ locale }) => toLocaleKey(locale) === FINAL_FALLBACK);
  return `#${id} ${english?.value ?? ''}`;
}
