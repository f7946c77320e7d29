import * as v from 'valibot';
import { DaySchema, UuidSchema } from '../values';

/** What someone decided about a client who was due. */
export const ReminderSchema = v.object({
  clientUuid: UuidSchema,
  /** The day of the review, or the jar's last. */
  dueOn: DaySchema,
  /** When to show it again. Null if it is done. */
  laterOn: v.nullable(DaySchema),
});
export type Reminder = v.InferOutput<typeof ReminderSchema>;
