import * as v from 'valibot';
import { StampSchema } from '@/core/contract/formulas';
import { ClientFactsSchema } from '@/core/domain/client/client-facts';
import { FormulaContentSchema } from '@/core/domain/formula/formula';
import { BatchContentSchema } from '@/core/domain/jar/batch';
import { TimeSchema, UuidSchema } from '@/core/domain/values';

const PayloadSchema = v.object({
  ...FormulaContentSchema.entries,
  createdDate: TimeSchema,
  modifiedDate: TimeSchema,
});
type Payload = v.InferOutput<typeof PayloadSchema>;

function withSortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(
    Object.entries(value).toSorted(([one], [other]) => (one < other ? -1 : 1)),
  );
}

/** The server knows a repeat by its bytes, and parsing would put the fields in another order. */
const VerbatimPayloadSchema = v.pipe(
  v.custom<Payload>((input) => v.is(PayloadSchema, input)),
  v.transform((written) => {
    const parsed = v.parse(PayloadSchema, written);
    const isWhole =
      JSON.stringify(written, withSortedKeys) === JSON.stringify(parsed, withSortedKeys);
    return isWhole ? written : parsed;
  }),
);

const record = <Type extends string, Action extends string>(type: Type, action: Action) => ({
  type: v.literal(type),
  action: v.literal(action),
  key: UuidSchema,
  uuid: UuidSchema,
  queuedAt: TimeSchema,
  /** It was made for a salon that its author has left, and stays parked wherever it goes. */
  isForOtherSalon: v.optional(v.boolean(), false),
});

const base = v.object({ stamp: v.nullable(StampSchema), parentKey: v.nullable(UuidSchema) });

/** An outbox entry as a file holds it. */
export const FileEntrySchema = v.variant('type', [
  v.variant('action', [
    v.object({
      ...record('formula', 'save'),
      base,
      saveId: v.optional(UuidSchema),
      payload: VerbatimPayloadSchema,
    }),
    v.object({ ...record('formula', 'delete'), base }),
  ]),
  v.variant('action', [
    v.object({ ...record('client', 'save'), payload: ClientFactsSchema, isWhole: v.boolean() }),
    v.object(record('client', 'delete')),
  ]),
  v.object({
    ...record('batch', 'save'),
    payload: v.object({ ...BatchContentSchema.entries, createdDate: TimeSchema }),
  }),
]);
export type FileEntry = v.InferOutput<typeof FileEntrySchema>;
