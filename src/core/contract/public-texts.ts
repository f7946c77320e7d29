import * as v from 'valibot';
import { LocaleKeySchema, LocaleSchema } from '@/core/domain/locale';
import { endpoint } from './endpoint';

/** Texts by key, then by locale. */
const TranslationsSchema = v.record(v.string(), v.record(LocaleKeySchema, v.string()));
export type Translations = v.InferOutput<typeof TranslationsSchema>;

export const getTranslations = endpoint({
  method: 'GET',
  path: '/public/api/translations',
  summary: 'Read every text but those of e-mails',
  access: 'public',
  reply: TranslationsSchema,
});

export const getTranslationVersion = endpoint({
  method: 'GET',
  path: '/public/api/translations/version',
  summary: 'Read the id that changes with every text or language, and the languages',
  access: 'public',
  reply: v.object({ id: v.number(), locales: v.array(LocaleSchema) }),
});

export type EntryTable = 'product' | 'indicator';

export const TERM_TABLES = ['caution', 'substance'] as const;
export type TermTable = (typeof TERM_TABLES)[number];
export type KeyPart = 'name' | 'description' | 'precautions';

/** The key of a text in the catalogue, such as `product.12.name`. */
export const entryTextKey = (table: EntryTable | TermTable, id: number, part: KeyPart): string =>
  `${table}.${id}.${part}`;

/** These texts are plain, while all others are ICU messages. */
export const isEntryTextKey = (key: string): boolean =>
  /^(product|indicator|caution|substance)\.\d+\./.test(key);
