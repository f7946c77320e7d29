import * as v from 'valibot';
import { PdfOptionsSchema } from '@/core/domain/formula/formula';
import { UuidSchema, DaySchema } from '@/core/domain/values';
import { defineRecord } from './define-record';
import { formulaType } from './formula';

const PdfChoiceSchema = v.object({
  formulaUuid: UuidSchema,
  options: PdfOptionsSchema,
  /** In place of the usual day of the review. */
  reviewOn: v.optional(DaySchema),
  /** One more than the choice that it replaces, since the tablets' clocks may disagree. */
  round: v.pipe(v.number(), v.safeInteger(), v.minValue(1)),
});

export type PdfChoice = v.InferOutput<typeof PdfChoiceSchema>;

/** The switches of a formula's PDF. They stand apart from it, so that printing is no edit. */
export const pdfChoiceType = defineRecord({
  type: 'pdfChoice',
  schema: PdfChoiceSchema,
  merge: 'immutable',
  refs: { formulaUuid: formulaType },
  isBookkeeping: true,
});
