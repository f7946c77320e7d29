import { PatchTestSchema, ReactionSchema } from '@/core/domain/reaction/reaction';
import { batchType } from './batch';
import { clientType } from './client';
import { defineRecord } from './define-record';

export const patchTestType = defineRecord({
  type: 'patchTest',
  schema: PatchTestSchema,
  merge: 'immutable',
  refs: { clientUuid: clientType, batchUuid: batchType },
});

export const reactionType = defineRecord({
  type: 'reaction',
  schema: ReactionSchema,
  merge: 'immutable',
  refs: { clientUuid: clientType, batchUuid: batchType },
});
