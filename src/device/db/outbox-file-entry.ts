import * as v from 'valibot';
import { StampSchema } from '@/core/contract/formulas';
import { TimeSchema, UuidSchema } from '@/core/domain/values';
import type { Fields, RecordType } from '@/core/records/define-record';
import { isVersioned } from '@/core/records/merging';
import { UnknownPartsSchema } from '@/core/records/unknown-parts';

const SHARED = {
  type: v.string(),
  key: UuidSchema,
  uuid: UuidSchema,
  queuedAt: TimeSchema,
  base: v.optional(v.object({ stamp: v.nullable(StampSchema), parentKey: v.nullable(UuidSchema) })),
  /** It was made for a salon that its author has left, and stays parked wherever it goes. */
  isForOtherSalon: v.optional(v.boolean(), false),
};

/** An outbox entry as a file holds it. Its payload is not yet checked against its type. */
export const FileEntrySchema = v.variant('action', [
  v.object({
    ...SHARED,
    action: v.literal('save'),
    payload: v.record(v.string(), v.unknown()),
    unknown: v.optional(UnknownPartsSchema),
    saveId: v.optional(UuidSchema),
    isWhole: v.optional(v.boolean()),
    pinnedRefs: v.optional(v.array(v.string())),
  }),
  v.object({ ...SHARED, action: v.literal('delete') }),
]);
export type FileEntry = v.InferOutput<typeof FileEntrySchema>;

function withSortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(
    Object.entries(value).toSorted(([one], [other]) => (one < other ? -1 : 1)),
  );
}

function readPayload(type: RecordType, written: Fields): Fields | undefined {
  const date = isVersioned(type) ? TimeSchema : v.optional(TimeSchema);
  const schema = v.object({ ...type.schema.entries, createdDate: date, modifiedDate: date });
  const { success, output } = v.safeParse(schema, written, { abortEarly: true });
  if (!success) return undefined;
  // The server knows a repeat by its bytes, and parsing may put the fields in another order.
  const isWhole =
    JSON.stringify(written, withSortedKeys) === JSON.stringify(output, withSortedKeys);
  return isWhole ? written : output;
}

/** Whether a later release wrote it. This one could not send it without dropping a part. */
export function holdsUnknownParts({ schema }: RecordType, entry: FileEntry): boolean {
  if (entry.action === 'delete') return false;
  const known = [...Object.keys(schema.entries), 'createdDate', 'modifiedDate'];
  if (Object.keys(entry.payload).some((field) => !known.includes(field))) return true;
  return (
    v.safeParse(schema, entry.payload).issues?.every(({ type }) => type === 'variant') ?? false
  );
}

/** Undefined if the entry does not fit its type. */
export function checkedAgainst(type: RecordType, entry: FileEntry): FileEntry | undefined {
  if (isVersioned(type) !== (entry.base !== undefined)) return undefined;
  if (entry.action === 'delete') return entry;
  const payload = readPayload(type, entry.payload);
  return payload && { ...entry, payload };
}
