import * as v from 'valibot';
import { ADMINS } from '@/core/domain/roles';
import { CountSchema, IdSchema, TimeSchema } from '@/core/domain/values';
import {
  DialectSchema,
  ListReadingQuery,
  LocaleQuery,
  MEDIA_TYPES,
  UPLOAD,
} from './catalogue-files';
import { MeaningSchema } from './column-meanings';
import { endpoint } from './endpoint';
import { IdQuerySchema } from './fields';

export const TEMPLATE_FILE_NAME = 'product_list.xlsx';

export const getListTemplate = endpoint({
  method: 'GET',
  path: '/secured/api/admin/evaluations/template',
  summary: 'Download a blank product list, with a sheet that explains its columns',
  access: ADMINS,
  query: v.object(LocaleQuery),
  reply: { kind: 'file', mediaTypes: [MEDIA_TYPES.xlsx] },
});

const LayoutSchema = v.object({
  sheets: v.array(v.string()),
  sheet: v.optional(v.string()),
  dialect: v.optional(DialectSchema),
  columns: v.array(
    v.object({
      index: CountSchema,
      heading: v.string(),
      samples: v.array(v.string()),
      /** What an import takes it for, unless `columns` says otherwise. */
      guess: MeaningSchema,
      /** What `columns` said of this heading in the last import that had it. */
      remembered: v.optional(MeaningSchema),
    }),
  ),
  regions: v.array(v.object({ id: IdSchema, name: v.string() })),
});
export type ListLayout = v.InferOutput<typeof LayoutSchema>;

export const readListLayout = endpoint({
  method: 'POST',
  path: '/secured/api/admin/evaluations/columns',
  summary: 'List the sheets and columns of a product list, with samples and a guessed meaning',
  access: ADMINS,
  query: v.object(ListReadingQuery),
  body: UPLOAD,
  reply: LayoutSchema,
});

const LAST_IMPORT = '/secured/api/admin/catalogue/last-import';

const LastImportSchema = v.object({
  id: IdSchema,
  createdAt: TimeSchema,
  username: v.string(),
  /** False once one of its entries has changed. */
  canUndo: v.boolean(),
});
export type LastImport = v.InferOutput<typeof LastImportSchema>;

export const getLastImport = endpoint({
  method: 'GET',
  path: LAST_IMPORT,
  summary: 'Read when the last import was, and whether it can be undone',
  access: ADMINS,
  reply: v.object({ lastImport: v.nullable(LastImportSchema) }),
});

export const undoLastImport = endpoint({
  method: 'DELETE',
  path: LAST_IMPORT,
  summary: 'Undo the last import. If one of its entries has changed since, the answer is 409',
  access: ADMINS,
  query: IdQuerySchema,
  reply: v.literal(true),
});
