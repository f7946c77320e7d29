import * as v from 'valibot';
import { BatchContentSchema } from '@/core/domain/jar/batch';
import { ROLES } from '@/core/domain/roles';
import { StorableTimeSchema, TimeSchema, UuidSchema } from '@/core/domain/values';
import { endpoint } from './endpoint';

const BatchSaveSchema = v.object({
  uuid: UuidSchema,
  /** When it was recorded, by the clock of the device. */
  createdDate: TimeSchema,
  ...BatchContentSchema.entries,
});

export const BatchSchema = v.object({ ...BatchSaveSchema.entries, authorUid: v.string() });
export type Batch = v.InferOutput<typeof BatchSchema>;

export const saveBatch = endpoint({
  method: 'POST',
  path: '/secured/api/batches',
  summary:
    'Record a batch. It is safe to repeat, and may add a missing client. Other content gets 409',
  access: ROLES,
  body: v.object({ ...BatchSaveSchema.entries, createdDate: StorableTimeSchema }),
  reply: BatchSchema,
});
