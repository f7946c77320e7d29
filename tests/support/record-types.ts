import * as v from 'valibot';
import { FactLabelSchema, RetractedSchema } from '@/core/domain/fact-set';
import { text, UuidSchema } from '@/core/domain/values';
import { clientType } from '@/core/records/client';
import { defineRecord } from '@/core/records/define-record';
import { formulaType } from '@/core/records/formula';
import { RECORD_TYPES } from '@/core/records/registry';

export { sampleOf } from './record-samples';

// A type for each merge rule, which the engine has never heard of. In their older form they lack
// the field `later`, and the kind `later` of a list's items.

function declareTestTypes({ isOlder }: { isOlder: boolean }) {
  const kinds = isOlder ? ['first'] : ['first', 'later'];
  const itemsBy = (key: string, entries: v.ObjectEntries) =>
    v.array(
      v.variant(
        key,
        kinds.map((kind) => v.object({ ...entries, [key]: v.literal(kind) })),
      ),
    );
  const shared = {
    clientUuid: v.nullish(UuidSchema, null),
    ...(!isOlder && { later: v.optional(text(100)) }),
  };

  const plan = defineRecord({
    type: 'testPlan',
    schema: v.object({ ...shared, text: text(5000), steps: itemsBy('kind', { text: text(100) }) }),
    merge: 'copyOnConflict',
    refs: { clientUuid: clientType },
  });
  const receipt = defineRecord({
    type: 'testReceipt',
    schema: v.object({
      ...shared,
      formulaUuid: v.nullish(UuidSchema, null),
      planUuid: v.nullish(UuidSchema, null),
      text: text(5000),
    }),
    merge: 'immutable',
    refs: { clientUuid: clientType, formulaUuid: formulaType, planUuid: plan },
  });
  const diary = defineRecord({
    type: 'testDiary',
    schema: v.object({
      ...shared,
      facts: itemsBy('field', { ...FactLabelSchema.entries, value: text(100) }),
      retracted: RetractedSchema,
    }),
    merge: 'mergeFacts',
    refs: { clientUuid: clientType },
  });
  return [plan, receipt, diary];
}

export const TEST_TYPES = declareTestTypes({ isOlder: false });
export const TEST_REGISTRY = [...RECORD_TYPES, ...TEST_TYPES];
export const OLDER_REGISTRY = [...RECORD_TYPES, ...declareTestTypes({ isOlder: true })];
