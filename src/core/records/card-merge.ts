import { CardMergeSchema } from '@/core/domain/client/card-merge';
import { clientType } from './client';
import { defineRecord } from './define-record';

export const cardMergeType = defineRecord({
  type: 'cardMerge',
  schema: CardMergeSchema,
  merge: 'immutable',
  refs: { clientUuid: clientType, otherClientUuid: clientType },
});
