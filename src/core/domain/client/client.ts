import * as v from 'valibot';
import { SensitivitiesSchema } from '../catalogue/safety-data';
import { LocaleKeySchema } from '../locale';
import { DaySchema, text } from '../values';
import { FurtherDetailsSchema } from './further-details';

export const CLIENT_LIMITS = { name: 200, contact: 300, notes: 5000 };

export const ClientNameSchema = v.pipe(text(CLIENT_LIMITS.name), v.trim(), v.nonEmpty());

/** A client's details, as a consultant reads and edits them. */
export const ClientDetailsSchema = v.object({
  name: ClientNameSchema,
  contact: v.optional(v.pipe(text(CLIENT_LIMITS.contact), v.trim()), ''),
  /** Null stands for the consultant's own. */
  language: v.nullish(LocaleKeySchema, null),
  notes: v.optional(text(CLIENT_LIMITS.notes), ''),
  ...SensitivitiesSchema.entries,
  /** When the client agreed that the salon keeps this health data. */
  consentDate: v.nullish(DaySchema, null),
  ...FurtherDetailsSchema.entries,
});
export type ClientDetails = v.InferOutput<typeof ClientDetailsSchema>;
export type ClientInput = v.InferInput<typeof ClientDetailsSchema>;

/** Merged notes may be over the limit. Left as they are, they never keep a caution from being saved. */
export const editedNotesSchema = (seen: string): v.GenericSchema<string | undefined, string> =>
  v.lazy((notes) => (notes === seen ? v.string() : ClientDetailsSchema.entries.notes));

export const clientEditSchema = (seenNotes: string): v.GenericSchema<ClientInput, ClientDetails> =>
  v.object({ ...ClientDetailsSchema.entries, notes: editedNotesSchema(seenNotes) });
