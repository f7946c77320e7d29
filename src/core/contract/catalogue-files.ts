import * as v from 'valibot';
import { PRODUCT_KINDS } from '@/core/domain/catalogue/catalogue';
import { CurrencyCodeSchema } from '@/core/domain/catalogue/suggested-price';
import { FINAL_FALLBACK, LocaleKeySchema } from '@/core/domain/locale';
import { ADMINS } from '@/core/domain/roles';
import { CountSchema, text } from '@/core/domain/values';
import { ENCODINGS, SEPARATORS } from '@/core/spreadsheet/dialect';
import { ColumnsSchema } from './column-meanings';
import { endpoint } from './endpoint';
import { ErrorBodySchema } from './errors';
import { TERM_TABLES } from './public-texts';

export const MAX_FILE_MEGABYTES = 10;
export const MAX_FILE_BYTES = MAX_FILE_MEGABYTES * 1024 * 1024;
export const MAX_FILE_PRODUCTS = 5000;
export const MAX_FILE_INDICATORS = 500;
/** A reply lists this many faults or notes, and this many changes of each type. */
export const MAX_LISTED = 1000;

export const MEDIA_TYPES = {
  csv: 'text/csv',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
} as const;
export type FileFormat = keyof typeof MEDIA_TYPES;

export const scoreTableFileName = (format: FileFormat): string => `evaluation_table.${format}`;
export const WORKBOOK_FILE_NAME = 'catalogue.xlsx';

const TableSchema = v.picklist(['product', 'indicator', ...TERM_TABLES]);

/** Under the workbook's heading, and as its cell shows it. */
const ValuesSchema = v.array(v.object({ column: v.string(), value: v.string() }));
export type ShownValues = v.InferOutput<typeof ValuesSchema>;

const ChangeSchema = v.variant('type', [
  v.object({
    type: v.literal('created'),
    table: TableSchema,
    name: v.string(),
    kind: v.optional(v.picklist(PRODUCT_KINDS)),
    /** All else that the file says of it, apart from its scores and offers. */
    values: v.optional(ValuesSchema),
  }),
  v.object({
    type: v.literal('edited'),
    table: TableSchema,
    name: v.string(),
    /** The workbook's heading for what changes. The values are as its cells show them. */
    column: v.string(),
    from: v.string(),
    to: v.string(),
  }),
  v.object({
    type: v.literal('score'),
    product: v.string(),
    indicator: v.string(),
    from: v.number(),
    to: v.number(),
  }),
  v.object({
    type: v.literal('offer'),
    list: v.picklist(['available', 'disallowed']),
    product: v.string(),
    region: v.string(),
    to: v.boolean(),
  }),
]);
export type ImportChange = v.InferOutput<typeof ChangeSchema>;

const RehearsalSchema = v.object({
  consultations: CountSchema,
  /** Those whose proposal differs in a product or a dose. */
  changed: CountSchema,
  /** Those that get no base or no active afterwards, and of them those that got both before. */
  withoutCream: CountSchema,
  lostCream: CountSchema,
  examples: v.array(
    v.object({
      region: v.string(),
      conditions: v.array(v.string()),
      cautions: v.array(v.string()),
      hadCream: v.boolean(),
    }),
  ),
});
export type Rehearsal = v.InferOutput<typeof RehearsalSchema>;

const ImportReportSchema = v.object({
  createdProducts: CountSchema,
  createdIndicators: CountSchema,
  /** Cautions and limited substances. */
  createdTerms: CountSchema,
  changedScores: CountSchema,
  /** Fields of existing entries, cautions and substances. */
  changedFields: CountSchema,
  changedOffers: CountSchema,
  changes: v.array(ChangeSchema),
  /** What was passed over or assumed. */
  notes: v.array(ErrorBodySchema.entries.errorDataList.item),
  /** What stays of each starter product that a row takes over by its name. */
  inherited: v.array(v.object({ name: v.string(), values: ValuesSchema })),
  /** To send as `expect`. */
  fingerprint: v.string(),
  rehearsal: v.optional(RehearsalSchema),
});
export type ImportReport = v.InferOutput<typeof ImportReportSchema>;

export const LocaleQuery = { locale: v.optional(LocaleKeySchema, FINAL_FALLBACK) };
const FlagSchema = v.optional(v.pipe(v.string(), v.parseBoolean()), 'false');

export const DialectSchema = v.object({
  encoding: v.picklist(ENCODINGS),
  separator: v.picklist(SEPARATORS),
});

export const ListReadingQuery = {
  ...LocaleQuery,
  ...v.partial(DialectSchema).entries,
  sheet: v.optional(text(200)),
};

const ImportQuery = {
  dryRun: FlagSchema,
  rehearse: FlagSchema,
  /** A preview's fingerprint. If the import would now do anything else, the answer is 409. */
  expect: v.optional(text(100)),
  /** For a row that is named like a starter product: take it over, or retire it for a new one. */
  starters: v.optional(v.picklist(['keep', 'replace']), 'keep'),
};

export const UPLOAD = {
  kind: 'file',
  mediaTypes: [MEDIA_TYPES.csv, MEDIA_TYPES.xlsx],
  maxBytes: MAX_FILE_BYTES,
} as const;

export const exportScoreTable = endpoint({
  method: 'GET',
  path: '/secured/api/admin/evaluations/export',
  summary: 'Download the score table as CSV or XLSX',
  access: ADMINS,
  query: v.object({ ...LocaleQuery, format: v.optional(v.picklist(['csv', 'xlsx']), 'csv') }),
  reply: { kind: 'file', mediaTypes: [MEDIA_TYPES.csv, MEDIA_TYPES.xlsx] },
});

export const importScoreTable = endpoint({
  method: 'POST',
  path: '/secured/api/admin/evaluations/import',
  summary: 'Preview or apply a product list in CSV or XLSX: all of it, or none',
  access: ADMINS,
  query: v.object({
    ...ListReadingQuery,
    ...ImportQuery,
    columns: v.optional(ColumnsSchema),
    currency: v.optional(CurrencyCodeSchema),
    create: FlagSchema,
    kind: v.optional(v.pipe(v.string(), v.toUpperCase(), v.picklist(PRODUCT_KINDS))),
  }),
  body: UPLOAD,
  reply: ImportReportSchema,
});

export const exportWorkbook = endpoint({
  method: 'GET',
  path: '/secured/api/admin/catalogue/export',
  summary: 'Download the whole catalogue as one workbook',
  access: ADMINS,
  query: v.object(LocaleQuery),
  reply: { kind: 'file', mediaTypes: [MEDIA_TYPES.xlsx] },
});

export const importWorkbook = endpoint({
  method: 'POST',
  path: '/secured/api/admin/catalogue/import',
  summary: 'Preview or apply a catalogue workbook: all of it, or none',
  access: ADMINS,
  query: v.object({
    ...LocaleQuery,
    ...ImportQuery,
    /** For a row whose id and name disagree: which of them says what entry it is. */
    trust: v.optional(v.picklist(['id', 'name'])),
  }),
  body: { ...UPLOAD, mediaTypes: [MEDIA_TYPES.xlsx] },
  reply: ImportReportSchema,
});
