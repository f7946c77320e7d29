import * as v from 'valibot';
import { UuidSchema } from '@/core/domain/values';
import { defineRecord } from './define-record';

/** Tells every device that one record is a conflict copy of another. It holds only their uuids. */
export const conflictType = defineRecord({
  type: 'conflict',
  schema: v.object({
    originalUuid: UuidSchema,
    copyUuid: UuidSchema,
    /** Someone has looked at both, and keeps both. */
    isSettled: v.optional(v.literal(true)),
  }),
  merge: 'immutable',
  isBookkeeping: true,
});
