import * as v from 'valibot';
import { BatchContentSchema } from '../jar/batch';
import { DaySchema, text, UuidSchema } from '../values';

export const MAX_REACTION_NOTE = 2000;

export const SYMPTOMS = [
  'REDNESS',
  'ITCHING',
  'BURNING',
  'PEELING',
  'RASH',
  'SWELLING',
  'BLISTERS',
  'BREATHING',
  'OTHER',
] as const;

export const REACTION_SEVERITIES = ['MILD', 'MODERATE', 'SEVERE'] as const;

/** Set once and never to another value, so two tablets cannot contradict each other. */
const MarkSchema = v.optional(v.literal(true));

/** It repeats its jar's day and components, so that it warns even where that jar has not arrived. */
export const ReactionSchema = v.object({
  clientUuid: UuidSchema,
  batchUuid: UuidSchema,
  mixedOn: DaySchema,
  components: BatchContentSchema.entries.components,
  /** The patch test that brought it on. Null for one in ordinary use. */
  patchTestUuid: v.nullish(UuidSchema, null),
  noticedOn: DaySchema,
  symptoms: v.pipe(
    v.array(v.picklist(SYMPTOMS)),
    v.nonEmpty('REACTION_SYMPTOMS_REQUIRED'),
    v.maxLength(SYMPTOMS.length, 'ERROR_TOO_MANY'),
  ),
  severity: v.picklist(REACTION_SEVERITIES, 'REACTION_SEVERITY_REQUIRED'),
  note: v.optional(text(MAX_REACTION_NOTE), ''),
  /** A consultant has chosen to tell the brand. */
  isReported: MarkSchema,
  /** The report has been taken back, for good. */
  isWithdrawn: MarkSchema,
});
export type Reaction = v.InferOutput<typeof ReactionSchema>;

/** A test that shows something is read by recording a reaction, which then outranks `isClear`. */
export const PatchTestSchema = v.object({
  clientUuid: UuidSchema,
  batchUuid: UuidSchema,
  mixedOn: DaySchema,
  appliedOn: DaySchema,
  isClear: MarkSchema,
});
export type PatchTest = v.InferOutput<typeof PatchTestSchema>;
