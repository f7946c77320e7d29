import * as v from 'valibot';
import {
  CLIENT_LIMITS,
  ClientDetailsSchema,
  editedNotesSchema,
  type ClientDetails,
} from '@/core/domain/client/client';
import { FURTHER_DETAILS } from '@/core/domain/client/further-details';
import { dayOf } from '@/core/domain/day';
import { DaySchema, text } from '@/core/domain/values';
import type { MessageKey } from '@/core/i18n/keys';
import { now } from '@/hooks/device';
import type { SchemaForm } from '@/ui/form/use-schema-form';

export const today = (): string => dayOf(now());

/** Empty, or as the test wants it. */
const optionalText = (
  stored: v.GenericSchema<string>,
  test: (value: string) => boolean,
  fault: MessageKey,
): v.GenericSchema<string> =>
  v.pipe(
    v.string(),
    v.trim(),
    v.check((value) => value === '' || test(value), fault),
    stored,
  );

const { phone, email, birthDate, medication } = FURTHER_DETAILS;

export const PERSONAL_FIELDS = {
  phone: optionalText(phone, (value) => /(\p{Nd}.*){3}/u.test(value), 'CLIENT_PHONE_INVALID'),
  email: optionalText(email, (value) => /^[^\s@]+@[^\s@]+$/.test(value), 'CLIENT_EMAIL_INVALID'),
  birthDate: optionalText(
    birthDate,
    (day) => day >= '1900' && day <= today(),
    'CLIENT_BIRTH_DATE_INVALID',
  ),
};

/** One on each line. The lines are checked as one text, so that a fault shows at the field. */
export const MedicationSchema = v.pipe(
  text(CLIENT_LIMITS.notes),
  v.transform((typed) => typed.split('\n').filter((line) => line.trim() !== '')),
  v.check((lines) => v.is(medication, lines), 'CLIENT_MEDICATION_TOO_LONG'),
);

/** What a form's fields for those details start with. */
export function personalValuesOf(
  client: ClientDetails | undefined,
): Record<keyof typeof PERSONAL_FIELDS | 'medication', string> {
  return {
    phone: client?.phone ?? '',
    email: client?.email ?? '',
    birthDate: client?.birthDate ?? '',
    medication: client?.medication?.join('\n') ?? '',
  };
}

const ClientFormSchema = v.object({
  ...ClientDetailsSchema.entries,
  ...PERSONAL_FIELDS,
  medication: MedicationSchema,
  // Without a date the card waits for consent, unless the client has signed on the tablet.
  consentDate: v.pipe(
    optionalText(
      v.union([v.literal(''), DaySchema]),
      (day) => day <= today(),
      'CLIENT_CONSENT_IN_FUTURE',
    ),
    v.transform((day) => day || null),
  ),
});

type FormValues = v.InferInput<typeof ClientFormSchema>;
type FormOutput = v.InferOutput<typeof ClientFormSchema>;

export const clientFormSchema = (seenNotes: string): v.GenericSchema<FormValues, FormOutput> =>
  v.object({ ...ClientFormSchema.entries, notes: editedNotesSchema(seenNotes) });

export type ClientForm = SchemaForm<FormValues, FormOutput>;
