import * as v from 'valibot';
import { INDICATOR_CATEGORIES } from '@/core/domain/catalogue/catalogue';
import { ADMINS } from '@/core/domain/roles';
import { CountSchema, IdSchema } from '@/core/domain/values';
import { endpoint } from './endpoint';
import {
  entryFields,
  EntryPageQuerySchema,
  IndicatorSummarySchema,
  postedEntryFields,
  PostedScoresSchema,
} from './entries';
import { IdQuerySchema } from './fields';

const AdminIndicatorSchema = v.object({
  ...entryFields,
  skinIndicatorCategory: v.picklist(INDICATOR_CATEGORIES),
  /** By product id, without the zeros. */
  indicatorToProductEvaluation: v.record(v.string(), v.number()),
});
export type AdminIndicator = v.InferOutput<typeof AdminIndicatorSchema>;

const PostedIndicatorSchema = v.object({
  ...postedEntryFields,
  skinIndicatorCategory: v.picklist(INDICATOR_CATEGORIES),
  indicatorToProductEvaluation: v.nullish(PostedScoresSchema),
});
export type PostedIndicator = v.InferOutput<typeof PostedIndicatorSchema>;

const PATH = '/secured/api/admin/skin-indicator';

export const getIndicators = endpoint({
  method: 'GET',
  path: PATH,
  summary: 'Read every skin indicator in full',
  access: ADMINS,
  reply: v.array(AdminIndicatorSchema),
});

export const getIndicatorIds = endpoint({
  method: 'GET',
  path: `${PATH}/ids`,
  summary: 'List the ids of all skin indicators',
  access: ADMINS,
  reply: v.array(IdSchema),
});

export const getIndicatorPage = endpoint({
  method: 'GET',
  path: `${PATH}/page`,
  summary: 'Page, filter and search the skin indicators by their names in any language',
  access: ADMINS,
  query: EntryPageQuerySchema,
  reply: v.object({ entries: v.array(IndicatorSummarySchema), totalPages: CountSchema }),
});

export const getIndicator = endpoint({
  method: 'GET',
  path: `${PATH}/id`,
  summary: 'Read a skin indicator',
  access: ADMINS,
  query: IdQuerySchema,
  reply: AdminIndicatorSchema,
});

export const saveIndicator = endpoint({
  method: 'POST',
  path: PATH,
  summary: 'Create or update a skin indicator, with its texts and scores. A stale version gets 409',
  access: ADMINS,
  body: PostedIndicatorSchema,
  reply: AdminIndicatorSchema,
});
