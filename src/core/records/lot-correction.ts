import { LotCorrectionSchema } from '@/core/domain/lot/lot-correction';
import { batchType } from './batch';
import { clientType } from './client';
import { defineRecord } from './define-record';

export const lotCorrectionType = defineRecord({
  type: 'lotCorrection',
  schema: LotCorrectionSchema,
  merge: 'immutable',
  refs: { clientUuid: clientType, batchUuid: batchType },
});
