import * as v from 'valibot';
import { LocaleSchema } from '@/core/domain/locale';
import { ADMINS, BACK_OFFICE, ROLES } from '@/core/domain/roles';
import { CountSchema, text } from '@/core/domain/values';
import { endpoint } from './endpoint';
import { DoneSchema, PageQuerySchema } from './fields';
import { LooseLocaleKeySchema } from './languages';
import { TEXT_STATES, TEXT_TYPES, type TextType } from './text-types';

const MAX_KEY_LENGTH = 200;
export const MAX_TEXT_LENGTH = 50_000;
const MAX_COMMENT_LENGTH = 1000;

/** These carry links or liability, so a local administrator may only read them. */
export const ADMIN_ONLY_TYPES: readonly TextType[] = ['EMAIL', 'LEGAL', 'SAFETY'];

const TextTypeSchema = v.picklist(TEXT_TYPES);

/** Separated by commas. */
const TypeListSchema = v.pipe(
  v.string(),
  v.check((list) => list.split(',').every((type) => v.is(TextTypeSchema, type))),
);

/** Separated by commas. */
const StateListSchema = v.pipe(
  v.string(),
  v.check((list) => list.split(',').every((state) => v.is(v.picklist(TEXT_STATES), state))),
);

export const TextFilterSchema = v.object({
  types: v.optional(TypeListSchema),
  /** `salon` keeps what consultants and clients see, and leaves out the back office. */
  seenIn: v.optional(v.literal('salon')),
  states: v.optional(StateListSchema),
});
export type TextFilter = v.InferOutput<typeof TextFilterSchema>;

/** Texts travel in objects by key, where a name such as `constructor` is already taken. */
const isUsableKey = (key: string): boolean =>
  /^[a-z\d][\w.-]*$/i.test(key) && key !== 'prototype' && !(key in Object.prototype);

const KeySchema = v.pipe(
  v.string(),
  v.trim(),
  v.nonEmpty(),
  v.maxLength(MAX_KEY_LENGTH),
  v.check(isUsableKey, 'ERROR_TEXT_KEY'),
);

const TextSourceSchema = v.object({
  key: v.string(),
  locale: LocaleSchema,
  textType: TextTypeSchema,
  value: v.string(),
  comment: v.string(),
  version: CountSchema,
});
export type TextSource = v.InferOutput<typeof TextSourceSchema>;

const TextSaveSchema = v.object({
  key: KeySchema,
  locale: LocaleSchema,
  /** Read only for a new key. */
  textType: v.nullish(TextTypeSchema, 'INTERFACE'),
  value: v.pipe(text(MAX_TEXT_LENGTH), v.trim(), v.nonEmpty()),
  comment: v.nullish(v.pipe(text(MAX_COMMENT_LENGTH), v.trim()), ''),
  /** A text that is still missing has version 0. No version overwrites. */
  version: v.nullish(CountSchema),
  /** Refuses a key that exists. */
  isNewKey: v.nullish(v.boolean(), false),
});
export type TextSave = v.InferOutput<typeof TextSaveSchema>;

const TranslatedKeySchema = v.object({
  key: v.string(),
  textType: TextTypeSchema,
  /** Added in the back office, so it can be removed there. */
  isCustom: v.boolean(),
  /** By locale. `original` is this release's own text, where somebody has changed it. */
  texts: v.record(
    v.string(),
    v.object({
      ...v.pick(TextSourceSchema, ['value', 'comment', 'version']).entries,
      original: v.optional(v.string()),
      state: v.picklist(TEXT_STATES),
      /** The English text that an outdated one translates. */
      writtenFor: v.optional(v.string()),
    }),
  ),
});
export type TranslatedKey = v.InferOutput<typeof TranslatedKeySchema>;

const CompletenessSchema = v.object({
  locale: LocaleSchema,
  translated: CountSchema,
  total: CountSchema,
});
export type Completeness = v.InferOutput<typeof CompletenessSchema>;

const PATH = '/secured/api/translations';

export const getTextSources = endpoint({
  method: 'GET',
  path: PATH,
  summary: 'List every text. E-mail texts and comments are for the back office only',
  access: ROLES,
  reply: v.array(TextSourceSchema),
});

export const saveTextSource = endpoint({
  method: 'POST',
  path: PATH,
  summary: 'Create or change one text, after a check of its ICU syntax, placeholders and tags',
  access: BACK_OFFICE,
  body: TextSaveSchema,
  reply: TextSourceSchema,
});

export const removeText = endpoint({
  method: 'DELETE',
  path: PATH,
  summary:
    'Clear one text to what shipped or to its fallback. Without a locale, remove a custom key',
  access: BACK_OFFICE,
  query: v.object({
    key: KeySchema,
    locale: v.optional(LooseLocaleKeySchema),
    version: v.optional(v.pipe(v.string(), v.toNumber(), CountSchema)),
  }),
  reply: DoneSchema,
});

export const getTranslationPage = endpoint({
  method: 'GET',
  path: `${PATH}/page`,
  summary: 'Page and filter the keys, each with its texts',
  access: BACK_OFFICE,
  query: v.object({
    ...PageQuerySchema.entries,
    key: v.optional(KeySchema),
    ...TextFilterSchema.entries,
    missingIn: v.optional(LooseLocaleKeySchema),
    /** The locale of `states`. */
    statesIn: v.optional(LooseLocaleKeySchema),
  }),
  reply: v.object({ keys: v.array(TranslatedKeySchema), totalPages: CountSchema }),
});

export const getCompleteness = endpoint({
  method: 'GET',
  path: `${PATH}/completeness`,
  summary: 'Count the translated keys of each system language',
  access: BACK_OFFICE,
  reply: v.array(CompletenessSchema),
});

export const getLocales = endpoint({
  method: 'GET',
  path: `${PATH}/locales`,
  summary: 'List the system languages',
  access: ROLES,
  reply: v.array(LocaleSchema),
});

export const getAllowedLocales = endpoint({
  method: 'GET',
  path: `${PATH}/allowedlocales`,
  summary: 'List the locales that the caller may translate into',
  access: ROLES,
  reply: v.array(LocaleSchema),
});

export const sendTestMails = endpoint({
  method: 'GET',
  path: '/secured/api/admin/emails',
  summary: "Send the caller a sample of every e-mail, in a locale or else in the caller's own",
  access: ADMINS,
  query: v.object({ locale: v.optional(LooseLocaleKeySchema) }),
  reply: v.object({
    recipient: v.string(),
    /** Without a mail server, e-mails are written to the data folder. */
    hasMailServer: v.boolean(),
  }),
});
