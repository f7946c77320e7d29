import { RecallCallSchema } from '@/core/domain/lot/recall';
import { batchType } from './batch';
import { clientType } from './client';
import { defineRecord } from './define-record';

export const recallCallType = defineRecord({
  type: 'recallCall',
  schema: RecallCallSchema,
  merge: 'immutable',
  refs: { clientUuid: clientType, batchUuid: batchType },
});
