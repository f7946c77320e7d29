import * as v from 'valibot';
import {
  INDICATOR_CATEGORIES,
  PRODUCT_KINDS,
  ScoreSchema,
} from '@/core/domain/catalogue/catalogue';
import { ORIGINS } from '@/core/domain/catalogue/origin';
import {
  DEFAULT_FALLBACK,
  FINAL_FALLBACK,
  LocaleKeySchema,
  LocaleSchema,
  REQUIRED_LOCALES,
  toLocaleKey,
} from '@/core/domain/locale';
import { ADMINS, BACK_OFFICE } from '@/core/domain/roles';
import { CountSchema, IdSchema, text } from '@/core/domain/values';
import { endpoint } from './endpoint';
import { DoneSchema, PageQuerySchema } from './fields';

// What products and indicators, the catalogue's entries, have in common.

export const MAX_NAME_LENGTH = 200;
export const MAX_DESCRIPTION_LENGTH = 5000;
export const MAX_LINK_LENGTH = 2000;
const MAX_LOCALES = 200;

const isWebAddress = (link: string): boolean =>
  /^https?:\/\/\S+$/i.test(link) && v.is(v.pipe(v.string(), v.url()), link);

export const EntryNameSchema = v.pipe(v.string(), v.trim(), text(MAX_NAME_LENGTH));
export const EntryDescriptionSchema = v.pipe(v.string(), v.trim(), text(MAX_DESCRIPTION_LENGTH));
/** Empty means none. */
export const SearchLinkSchema = v.pipe(
  v.string(),
  v.trim(),
  text(MAX_LINK_LENGTH),
  v.check((link) => link === '' || isWebAddress(link), 'ERROR_WEB_ADDRESS'),
);

function postedTexts(ValueSchema: v.GenericSchema<string>) {
  return v.pipe(
    v.array(v.object({ locale: LocaleSchema, value: v.nullish(ValueSchema, '') })),
    v.maxLength(MAX_LOCALES, 'ERROR_TOO_MANY'),
  );
}
export type PostedTexts = v.InferOutput<ReturnType<typeof postedTexts>>;

const hasRequiredLocales = (texts: PostedTexts): boolean =>
  REQUIRED_LOCALES.every(
    (required) => texts.findLast(({ locale }) => toLocaleKey(locale) === required)?.value,
  );

/** An imported entry has no description at all, and may be posted back so. */
const hasNoRequiredBlank = (texts: PostedTexts): boolean =>
  texts.every(({ locale, value }) => value || !REQUIRED_LOCALES.includes(toLocaleKey(locale)));

/** Scores by the other side's id. One that is left out, or null, is 0. */
export const PostedScoresSchema = v.record(
  v.pipe(v.string(), v.regex(/^[1-9]\d{0,8}$/)),
  v.nullish(ScoreSchema, 0),
);

/** In an update, a list or a map that is left out stays as it is. */
export const postedEntryFields = {
  /** Without it, an entry is created. */
  id: v.nullish(IdSchema),
  /** Without it, an update overwrites. */
  version: v.nullish(CountSchema),
  /** For a new entry: the one that it was cloned from, whose origin it takes. */
  copyOf: v.nullish(IdSchema),
  enabled: v.nullish(v.boolean()),
  names: v.pipe(
    postedTexts(EntryNameSchema),
    v.check(hasRequiredLocales, 'ERROR_COUNTRY_VALUE_REQUIRED'),
  ),
  descriptions: v.nullish(
    v.pipe(
      postedTexts(EntryDescriptionSchema),
      v.check(hasNoRequiredBlank, 'ERROR_COUNTRY_VALUE_REQUIRED'),
    ),
  ),
  searchLinks: v.nullish(v.record(LocaleKeySchema, v.nullish(SearchLinkSchema, ''))),
};
export type PostedEntry = v.InferOutput<v.ObjectSchema<typeof postedEntryFields, undefined>>;

const EntryTextSchema = v.object({
  key: v.string(),
  locale: LocaleSchema,
  value: v.string(),
  comment: v.string(),
  textType: v.string(),
  version: CountSchema,
});
export type EntryText = v.InferOutput<typeof EntryTextSchema>;

export const entryFields = {
  id: IdSchema,
  version: CountSchema,
  enabled: v.boolean(),
  /** Whether its data is the starter catalogue's, and nobody has adopted it. */
  starter: v.boolean(),
  origin: v.picklist(ORIGINS),
  namePlaceholder: v.string(),
  descriptionPlaceholder: v.string(),
  names: v.array(EntryTextSchema),
  descriptions: v.array(EntryTextSchema),
  searchLinks: v.record(v.string(), v.string()),
};
export type AdminEntryFields = v.InferOutput<v.ObjectSchema<typeof entryFields, undefined>>;

/** Names come in `locale`, else in `fallback`, else in en_GB, and lists are sorted by them. */
export const NamingQuerySchema = v.object({
  locale: v.optional(LocaleKeySchema, FINAL_FALLBACK),
  fallback: v.optional(LocaleKeySchema, DEFAULT_FALLBACK),
});
export type Naming = v.InferOutput<typeof NamingQuerySchema>;

export const ENTRY_STATUSES = ['all', 'enabled', 'disabled'] as const;

export const EntryPageQuerySchema = v.object({
  ...PageQuerySchema.entries,
  ...NamingQuerySchema.entries,
  /** Product kinds or indicator categories to leave out, separated by commas. */
  hide: v.optional(text(100), ''),
  status: v.optional(v.picklist(ENTRY_STATUSES), 'all'),
});
export type EntryPageQuery = v.InferOutput<typeof EntryPageQuerySchema>;

const summaryFields = {
  id: IdSchema,
  name: v.string(),
  enabled: v.boolean(),
  starter: v.boolean(),
};

export const ProductSummarySchema = v.object({ ...summaryFields, kind: v.picklist(PRODUCT_KINDS) });
export type ProductSummary = v.InferOutput<typeof ProductSummarySchema>;

export const IndicatorSummarySchema = v.object({
  ...summaryFields,
  kind: v.picklist(INDICATOR_CATEGORIES),
});
export type IndicatorSummary = v.InferOutput<typeof IndicatorSummarySchema>;

export type EntrySummary = ProductSummary | IndicatorSummary;

const SummariesSchema = v.object({
  products: v.array(ProductSummarySchema),
  indicators: v.array(IndicatorSummarySchema),
});

export const getOutline = endpoint({
  method: 'GET',
  path: '/secured/api/local-admin/catalogue',
  summary: 'Name every product and indicator, disabled ones included, and the system languages',
  access: BACK_OFFICE,
  query: NamingQuerySchema,
  reply: v.object({ ...SummariesSchema.entries, locales: v.array(LocaleKeySchema) }),
});
export type Outline = v.InferOutput<typeof getOutline.reply>;

const STARTER_PATH = '/secured/api/admin/starter-catalogue';

export const previewRetirement = endpoint({
  method: 'GET',
  path: STARTER_PATH,
  summary: 'Preview what retiring the starter catalogue disables, and what stays in use',
  access: ADMINS,
  query: NamingQuerySchema,
  reply: v.object({
    retiring: SummariesSchema,
    staying: v.object({ products: CountSchema, indicators: CountSchema }),
  }),
});
export type RetirementPreview = v.InferOutput<typeof previewRetirement.reply>;

export const retireStarter = endpoint({
  method: 'POST',
  path: `${STARTER_PATH}/retire`,
  summary: 'Disable the starter entries that nobody has adopted, and count them',
  access: ADMINS,
  reply: v.object({ products: CountSchema, indicators: CountSchema }),
});

export const adoptStarterEntry = endpoint({
  method: 'POST',
  path: `${STARTER_PATH}/adopt`,
  summary: "Take a starter entry's data as the brand's own. A version that is stale gets 409",
  access: ADMINS,
  body: v.object({
    table: v.picklist(['product', 'indicator']),
    id: IdSchema,
    version: v.nullish(CountSchema),
  }),
  reply: DoneSchema,
});
