import * as v from 'valibot';
import { ClientDetailsSchema } from '@/core/domain/client/client';
import { PURPOSES } from '@/core/domain/consent/consent';
import { SignatureSchema } from '@/core/domain/consent/signature';
import { MedicationSchema, PERSONAL_FIELDS } from '@/entities/client/client-form';
import type { SchemaForm } from '@/ui/form/use-schema-form';

const { name, cautionIds } = ClientDetailsSchema.entries;

/** No choice is made for the client: each starts unanswered. */
const AnswerSchema = v.pipe(
  v.string(),
  v.nonEmpty('INTAKE_ANSWER_REQUIRED'),
  v.transform((answer) => answer === 'yes'),
);

export const IntakeSchema = v.object({
  name,
  ...PERSONAL_FIELDS,
  choices: v.object(v.entriesFromList(PURPOSES, AnswerSchema)),
  cautionIds,
  medication: MedicationSchema,
  signature: v.pipe(
    v.unknown(),
    v.check((signature) => v.is(SignatureSchema, signature), 'INTAKE_SIGNATURE_REQUIRED'),
    v.transform((signature) => v.parse(SignatureSchema, signature)),
  ),
});

type IntakeValues = v.InferInput<typeof IntakeSchema>;
export type IntakeAnswers = v.InferOutput<typeof IntakeSchema>;
export type IntakeFormState = SchemaForm<IntakeValues, IntakeAnswers>;
