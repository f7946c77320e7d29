import * as v from 'valibot';
import { BACK_OFFICE } from '@/core/domain/roles';
import { CountSchema, text } from '@/core/domain/values';
import { MAX_FILE_BYTES, MEDIA_TYPES } from './catalogue-files';
import { endpoint } from './endpoint';
import { ErrorBodySchema } from './errors';
import { LooseLocaleKeySchema } from './languages';
import { TextFilterSchema } from './translations';

export const TEXT_FILE_FORMATS = ['xliff', 'xlsx'] as const;
export type TextFileFormat = (typeof TEXT_FILE_FORMATS)[number];

export const TEXT_MEDIA_TYPES = { xliff: 'application/xliff+xml', xlsx: MEDIA_TYPES.xlsx } as const;

export const textFileName = (locale: string, format: TextFileFormat): string =>
  `texts_${locale}.${format === 'xliff' ? 'xlf' : format}`;

const FILE = { kind: 'file', mediaTypes: Object.values(TEXT_MEDIA_TYPES) } as const;
const FlagSchema = v.optional(v.pipe(v.string(), v.parseBoolean()), 'false');

const TextImportSchema = v.object({
  changes: v.array(
    v.object({
      key: v.string(),
      from: v.string(),
      to: v.string(),
      /** What has changed here since the export: the English text, or this translation. */
      changedSince: v.optional(v.picklist(['source', 'translation'])),
    }),
  ),
  /** Texts that stay as they read, and become reviewed. */
  confirmed: CountSchema,
  unchanged: CountSchema,
  /** These are left out. */
  refused: v.array(
    v.object({ key: v.string(), fault: ErrorBodySchema.entries.errorDataList.item }),
  ),
  /** To send as `expect`. */
  fingerprint: v.string(),
});
export type TextImport = v.InferOutput<typeof TextImportSchema>;

export const exportTexts = endpoint({
  method: 'GET',
  path: '/secured/api/translations/export',
  summary: "Download a language's texts beside their English sources, as XLIFF 1.2 or XLSX",
  access: BACK_OFFICE,
  query: v.object({
    locale: LooseLocaleKeySchema,
    format: v.optional(v.picklist(TEXT_FILE_FORMATS), 'xliff'),
    ...TextFilterSchema.entries,
  }),
  reply: FILE,
});

export const importTexts = endpoint({
  method: 'POST',
  path: '/secured/api/translations/import',
  summary: "Preview or apply a translator's file. Texts that fail the editor's checks are left out",
  access: BACK_OFFICE,
  query: v.object({
    locale: LooseLocaleKeySchema,
    dryRun: FlagSchema,
    /** The translator has read the texts that are unchanged too. */
    confirms: FlagSchema,
    /** A preview's fingerprint. If the import would now do anything else, the answer is 409. */
    expect: v.optional(text(100)),
  }),
  body: { ...FILE, maxBytes: MAX_FILE_BYTES },
  reply: TextImportSchema,
});
