import * as v from 'valibot';
import { ClientDetailsSchema, editedNotesSchema } from '@/core/domain/client/client';
import { dayOf } from '@/core/domain/day';
import { DaySchema } from '@/core/domain/values';
import { now } from '@/hooks/device';
import type { SchemaForm } from '@/ui/form/use-schema-form';

export const today = (): string => dayOf(now());

/** A record may lack its consent, but nobody enters health data without one. */
const ClientFormSchema = v.object({
  ...ClientDetailsSchema.entries,
  consentDate: v.pipe(
    v.string(),
    v.nonEmpty('CLIENT_CONSENT_REQUIRED'),
    DaySchema,
    v.check((day) => day <= today(), 'CLIENT_CONSENT_IN_FUTURE'),
  ),
});

type FormValues = v.InferInput<typeof ClientFormSchema>;
type FormOutput = v.InferOutput<typeof ClientFormSchema>;

export const clientFormSchema = (seenNotes: string): v.GenericSchema<FormValues, FormOutput> =>
  v.object({ ...ClientFormSchema.entries, notes: editedNotesSchema(seenNotes) });

export type ClientForm = SchemaForm<FormValues, FormOutput>;
