import { BatchSchema, saveBatch } from '@/core/contract/batches';
import { BatchContentSchema } from '@/core/domain/jar/batch';
import { clientType } from './client';
import { defineRecord } from './define-record';
import { formulaType } from './formula';

/** One jar as it was mixed. */
export const batchType = defineRecord({
  type: 'batch',
  schema: BatchContentSchema,
  merge: 'immutable',
  refs: { clientUuid: clientType, formulaUuid: formulaType },
  ownRoutes: { record: BatchSchema, save: saveBatch },
});
