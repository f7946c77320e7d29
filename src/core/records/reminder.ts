import { ReminderSchema } from '@/core/domain/visit/reminder';
import { clientType } from './client';
import { defineRecord } from './define-record';

export const reminderType = defineRecord({
  type: 'reminder',
  schema: ReminderSchema,
  merge: 'immutable',
  refs: { clientUuid: clientType },
});
