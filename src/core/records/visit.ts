import { VisitSchema } from '@/core/domain/visit/visit';
import { batchType } from './batch';
import { clientType } from './client';
import { defineRecord } from './define-record';
import { formulaType } from './formula';

/** `progressAt` reads a client's together. A correction is a new visit, and a delete of the old. */
export const visitType = defineRecord({
  type: 'visit',
  schema: VisitSchema,
  merge: 'immutable',
  refs: { clientUuid: clientType, formulaUuid: formulaType, batchUuid: batchType },
});
