import * as v from 'valibot';
import { ROLES } from '@/core/domain/roles';
import { text, UuidSchema } from '@/core/domain/values';
import { BatchSchema } from './batches';
import { ClientSchema } from './clients';
import { endpoint } from './endpoint';
import { MAX_PAGE_SIZE, QueryNumberSchema } from './fields';
import { FormulaSchema, StampSchema } from './formulas';

/** Names the salon that a write was made for. If the caller has left that salon, it gets 409. */
export const SALON_HEADER = 'Mixtura-Salon';

const RECORD_TYPES = ['client', 'formula', 'batch'] as const;
export type RecordType = (typeof RECORD_TYPES)[number];

const saved = <Type extends RecordType, Record extends v.GenericSchema>(
  type: Type,
  record: Record,
) => v.object({ type: v.literal(type), uuid: UuidSchema, deleted: v.literal(false), record });

const deleted = <Type extends RecordType>(type: Type) =>
  v.object({ type: v.literal(type), uuid: UuidSchema, deleted: v.literal(true) });

/** A batch goes only with its client's erasure, which is the change that announces it. */
const KnownChangeSchema = v.variant('type', [
  v.variant('deleted', [saved('client', ClientSchema), deleted('client')]),
  v.variant('deleted', [saved('formula', FormulaSchema), deleted('formula')]),
  saved('batch', BatchSchema),
]);
export type Change<Type extends RecordType = RecordType> = Extract<
  v.InferOutput<typeof KnownChangeSchema>,
  { type: Type }
>;

/** An installed app must be able to read past a type of record that a newer server adds. */
const LaterChangeSchema = v.object({
  type: v.pipe(v.string(), v.notValues(RECORD_TYPES)),
  uuid: UuidSchema,
  deleted: v.boolean(),
});

/** Why the caller is not in the salon that she named: she left it, or a restore undid her move. */
const ExitSchema = v.picklist(['LEFT', 'UNDONE']);
export type Exit = v.InferOutput<typeof ExitSchema>;

const ChangePageSchema = v.object({
  /** The uid of the caller's salon. */
  salon: UuidSchema,
  /** With one, the cursor was not read, and the page is the first. */
  exit: v.optional(ExitSchema),
  /** Each record appears once, at its latest write. */
  changes: v.array(v.union([KnownChangeSchema, LaterChangeSchema])),
  /** The writes in this page that a later write has replaced: proof that the server saw them. */
  superseded: v.array(v.object({ uuid: UuidSchema, stamp: StampSchema })),
  cursor: v.string(),
  hasMore: v.boolean(),
});
export type ChangePage = v.InferOutput<typeof ChangePageSchema>;

export const getChanges = endpoint({
  method: 'GET',
  path: '/secured/api/changes',
  summary: "Page the salon's changed and deleted records. An unknown cursor gets 409",
  access: ROLES,
  query: v.object({
    since: v.optional(text(200)),
    salon: v.optional(UuidSchema),
    pageSize: v.optional(v.pipe(QueryNumberSchema, v.minValue(1), v.maxValue(MAX_PAGE_SIZE))),
  }),
  reply: ChangePageSchema,
});
