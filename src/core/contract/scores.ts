import * as v from 'valibot';
import {
  INDICATOR_CATEGORIES,
  PRODUCT_KINDS,
  ScoreSchema,
} from '@/core/domain/catalogue/catalogue';
import { FINAL_FALLBACK, LocaleKeySchema } from '@/core/domain/locale';
import { ADMINS } from '@/core/domain/roles';
import { IdSchema } from '@/core/domain/values';
import { endpoint } from './endpoint';
import { DoneSchema } from './fields';

export const MAX_SCORE_EDITS = 10_000;

const EntrySchema = v.object({ id: IdSchema, name: v.string(), enabled: v.boolean() });

const CrossTableSchema = v.object({
  products: v.array(
    v.object({
      ...EntrySchema.entries,
      kind: v.picklist(PRODUCT_KINDS),
      /** In the order of `indicators`. */
      scores: v.array(v.number()),
    }),
  ),
  indicators: v.array(
    v.object({ ...EntrySchema.entries, category: v.picklist(INDICATOR_CATEGORIES) }),
  ),
});
export type CrossTable = v.InferOutput<typeof CrossTableSchema>;

const ScoreEditSchema = v.object({
  productId: IdSchema,
  indicatorId: IdSchema,
  /** The score that the caller saw. */
  from: ScoreSchema,
  to: ScoreSchema,
});
export type ScoreEdit = v.InferOutput<typeof ScoreEditSchema>;

const PATH = '/secured/api/admin/evaluations';

export const getCrossTable = endpoint({
  method: 'GET',
  path: PATH,
  summary: 'Read every score, those of disabled entries too, sorted by name',
  access: ADMINS,
  query: v.object({ locale: v.optional(LocaleKeySchema, FINAL_FALLBACK) }),
  reply: CrossTableSchema,
});

export const editScores = endpoint({
  method: 'PUT',
  path: PATH,
  summary: 'Change scores, all or none. One that is neither `from` nor `to` by now gets 409',
  access: ADMINS,
  body: v.object({
    edits: v.pipe(v.array(ScoreEditSchema), v.maxLength(MAX_SCORE_EDITS, 'ERROR_TOO_MANY')),
  }),
  reply: DoneSchema,
});
