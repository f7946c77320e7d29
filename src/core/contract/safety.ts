import * as v from 'valibot';
import { PostedCompositionSchema } from '@/core/domain/catalogue/composition';
import { SafetyDataSchema } from '@/core/domain/catalogue/safety-data';
import { UsageDataSchema } from '@/core/domain/catalogue/usage-data';
import { FINAL_FALLBACK, LocaleKeySchema, REQUIRED_LOCALES } from '@/core/domain/locale';
import { ADMINS } from '@/core/domain/roles';
import { PercentSchema } from '@/core/domain/share';
import { CountSchema, IdSchema } from '@/core/domain/values';
import { endpoint } from './endpoint';
import { EntryDescriptionSchema, EntryNameSchema } from './entries';
import { DoneSchema, IdQuerySchema } from './fields';

// Cautions and limited substances are the terms in which a product's safety data is written.

export const TextsByLocaleSchema = v.record(v.string(), v.string());

/** Every other language falls back on English, so no label goes without its precautions. */
export const hasFallback = (texts: Record<string, string>): boolean =>
  Boolean(texts[FINAL_FALLBACK]) || !Object.values(texts).some(Boolean);

/** By locale. A language that is left out loses its text. */
export const PrecautionsSchema = v.pipe(
  v.record(LocaleKeySchema, EntryDescriptionSchema),
  v.forward(v.check(hasFallback, 'ERROR_PRECAUTIONS_FALLBACK'), [FINAL_FALLBACK]),
);

export const StoredUsageSchema = v.omit(UsageDataSchema, ['precautionsKey']);
export type StoredUsage = v.InferOutput<typeof StoredUsageSchema>;

const safety = SafetyDataSchema.entries;
const usage = UsageDataSchema.entries;

/** Without the defaults, so that a field that is left out stays as it is. Null clears a number. */
export const postedSafetyFields = {
  safety: v.nullish(
    v.object({
      assessed: v.optional(safety.assessed.wrapped),
      cautionIds: v.optional(safety.cautionIds.wrapped),
      maxSharePercent: v.nullish(safety.maxSharePercent.wrapped),
      conflictIds: v.optional(safety.conflictIds.wrapped),
      strengths: v.optional(safety.strengths.wrapped),
    }),
  ),
  usage: v.nullish(
    v.object({
      inci: v.optional(v.pipe(v.string(), v.trim(), usage.inci.wrapped)),
      composition: v.optional(PostedCompositionSchema),
      density: v.nullish(usage.density.wrapped),
      daysAfterMixing: v.nullish(usage.daysAfterMixing.wrapped),
      timeOfUse: v.optional(usage.timeOfUse.wrapped),
      needsSunscreen: usage.needsSunscreen,
      layer: v.optional(usage.layer.wrapped),
    }),
  ),
  precautions: v.nullish(PrecautionsSchema),
};

const AdminTermSchema = v.object({
  id: IdSchema,
  version: CountSchema,
  /** False once deleted. It is kept, since clients and formulas may still name it. */
  enabled: v.boolean(),
  names: TextsByLocaleSchema,
  /** Only a substance has one. */
  limitPercent: v.optional(v.number()),
  /** Only a caution has it: it is asked about at each visit. */
  passes: v.optional(v.boolean()),
  /** The products that carry it. */
  productIds: v.array(IdSchema),
});
export type AdminTerm = v.InferOutput<typeof AdminTermSchema>;

const RequiredNameSchema = v.pipe(EntryNameSchema, v.nonEmpty('ERROR_COUNTRY_VALUE_REQUIRED'));

export const PostedCautionSchema = v.object({
  /** Without it, a term is created. */
  id: v.nullish(IdSchema),
  /** Without it, an update overwrites. */
  version: v.nullish(CountSchema),
  /** By locale. A language that is left out loses its name. */
  names: v.objectWithRest(
    Object.fromEntries(REQUIRED_LOCALES.map((locale) => [locale, RequiredNameSchema])),
    EntryNameSchema,
  ),
  /** Without it, a caution stays as it is. A substance has no use for it. */
  passes: v.optional(v.boolean()),
});
export type PostedTerm = v.InferOutput<typeof PostedCautionSchema> & { limitPercent?: number };

export const getSafetyTerms = endpoint({
  method: 'GET',
  path: '/secured/api/admin/safety',
  summary: 'Read the cautions and the limited substances, deleted ones included',
  access: ADMINS,
  reply: v.object({ caution: v.array(AdminTermSchema), substance: v.array(AdminTermSchema) }),
});
export type SafetyTerms = v.InferOutput<typeof getSafetyTerms.reply>;

export const saveCaution = endpoint({
  method: 'POST',
  path: '/secured/api/admin/caution',
  summary: 'Create, rename or restore a caution. A stale version gets 409',
  access: ADMINS,
  body: PostedCautionSchema,
  reply: AdminTermSchema,
});

export const deleteCaution = endpoint({
  method: 'DELETE',
  path: '/secured/api/admin/caution',
  summary: 'Take a caution that no product carries off the list. Clients who have it keep it',
  access: ADMINS,
  query: IdQuerySchema,
  reply: DoneSchema,
});

export const saveSubstance = endpoint({
  method: 'POST',
  path: '/secured/api/admin/substance',
  summary: 'Create, update or restore a limited substance. A stale version gets 409',
  access: ADMINS,
  body: v.object({ ...PostedCautionSchema.entries, limitPercent: PercentSchema }),
  reply: AdminTermSchema,
});

export const deleteSubstance = endpoint({
  method: 'DELETE',
  path: '/secured/api/admin/substance',
  summary: 'Take a limited substance that no product holds off the list',
  access: ADMINS,
  query: IdQuerySchema,
  reply: DoneSchema,
});
