import * as v from 'valibot';
import { StampSchema } from '@/contract/formulas';
import { FormulaContentSchema } from '@/domain/formula';
import { TimeSchema, UuidSchema } from '@/domain/values';
import type { AccountStore } from './account-store';
import { copyKeyOf } from './copy-key';
import { listUnsent } from './outbox';

// Carries unsent work to another tablet. Entries keep their idempotency keys, so the server takes
// each once, whichever tablets send it and however often.

export const FILE_LIMITS = { megabytes: 20, changes: 2000 };

const FORMAT = 'mixtura-unsent';
const VERSION = 1;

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

const formulaEntry = {
  type: v.literal('formula'),
  key: UuidSchema,
  uuid: UuidSchema,
  queuedAt: TimeSchema,
  base: v.object({ stamp: v.nullable(StampSchema), parentKey: v.nullable(UuidSchema) }),
};

const EntrySchema = v.variant('action', [
  v.object({ ...formulaEntry, action: v.literal('delete') }),
  v.object({
    ...formulaEntry,
    action: v.literal('save'),
    payload: VerbatimPayloadSchema,
  }),
]);
type FileEntry = v.InferOutput<typeof EntrySchema>;

const EnvelopeSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    format: v.literal(FORMAT),
    version: v.number(),
    accountUid: v.string(),
    entries: v.array(v.unknown()),
  }),
);

export type ImportProblem = 'tooLarge' | 'foreign' | 'newer' | 'otherAccount' | 'damaged';
type ImportResult = { added: number } | { problem: ImportProblem };

/** Holds the oldest changes, as many as an import takes. */
export async function exportOutbox(store: AccountStore): Promise<string> {
  const entries = (await listUnsent(store))
    .slice(0, FILE_LIMITS.changes)
    .map(({ seq: _seq, refusal: _refusal, ...entry }) => entry);
  return JSON.stringify({ format: FORMAT, version: VERSION, accountUid: store.uid, entries });
}

async function readEntries(file: Blob, uid: string): Promise<FileEntry[] | ImportProblem> {
  if (file.size > FILE_LIMITS.megabytes * 1_000_000) return 'tooLarge';
  const envelope = v.safeParse(EnvelopeSchema, await file.text());
  if (!envelope.success) return 'foreign';
  const { version, accountUid, entries } = envelope.output;
  if (version > VERSION) return 'newer';
  if (accountUid !== uid) return 'otherAccount';
  if (entries.length > FILE_LIMITS.changes) return 'tooLarge';
  const parsed = v.safeParse(v.array(EntrySchema), entries, { abortEarly: true });
  return parsed.success ? parsed.output : 'damaged';
}

async function addMissing(store: AccountStore, entries: FileEntry[]): Promise<number> {
  const held = new Set((await store.outbox.toArray()).map(({ key }) => key));
  const heldBefore = held.size;
  for (const entry of entries) {
    if (held.has(entry.key) || held.has(copyKeyOf(entry.key))) continue;
    const { stamp, parentKey } = entry.base;
    // A parent must come first. Without it the base is out of date, and the server will say so.
    const base = { stamp, parentKey: parentKey !== null && held.has(parentKey) ? parentKey : null };
    await store.outbox.add({ ...entry, base, refusal: null });
    held.add(entry.key);
  }
  return held.size - heldBefore;
}

/** Queues all of a file's changes that do not wait here already, or none. */
export async function importOutbox(store: AccountStore, file: Blob): Promise<ImportResult> {
  const entries = await readEntries(file, store.uid);
  if (typeof entries === 'string') return { problem: entries };
  return { added: await store.write(() => addMissing(store, entries)) };
}
