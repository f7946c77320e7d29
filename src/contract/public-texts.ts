import * as v from 'valibot';
import { LocaleKeySchema, LocaleSchema } from '@/domain/locale';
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

/** The key of a product's or an indicator's text, such as `product.12.name`. */
export const entryTextKey = (table: EntryTable, id: number, part: 'name' | 'description'): string =>
  `${table}.${id}.${part}`;

/** These texts are plain, while all others are ICU messages. */
export const isEntryTextKey = (key: string): boolean => /^(product|indicator)\.\d+\./.test(key);
