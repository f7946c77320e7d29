import * as v from 'valibot';
import { ROLES } from '@/core/domain/roles';
import { text, UuidSchema } from '@/core/domain/values';
import { BatchSchema } from './batches';
import { ClientSchema } from './clients';
import { endpoint } from './endpoint';
import { PageSizeSchema, QueryNumberSchema } from './fields';
import { FormulaSchema, StampSchema } from './formulas';

/** Names the salon that a write was made for. If the caller has left that salon, it gets 409. */
export const SALON_HEADER = 'Mixtura-Salon';

const TYPES_WITH_OWN_ROUTES = ['client', 'formula', 'batch'] as const;

const saved = <Type extends string, Record extends v.GenericSchema>(type: Type, record: Record) =>
  v.object({ type: v.literal(type), uuid: UuidSchema, deleted: v.literal(false), record });

const deleted = <Type extends string>(type: Type) =>
  v.object({ type: v.literal(type), uuid: UuidSchema, deleted: v.literal(true) });

const KnownChangeSchema = v.variant('type', [
  v.variant('deleted', [saved('client', ClientSchema), deleted('client')]),
  v.variant('deleted', [saved('formula', FormulaSchema), deleted('formula')]),
  saved('batch', BatchSchema),
]);

/** What every change has. A device reads `record` by its own declaration of the type, if it has one. */
const ChangeSchema = v.object({
  type: v.string(),
  uuid: UuidSchema,
  deleted: v.boolean(),
  record: v.optional(v.looseObject({})),
});
export type Change = v.InferOutput<typeof ChangeSchema>;

const SharedChangeSchema = v.object({
  ...ChangeSchema.entries,
  type: v.pipe(v.string(), v.notValues(TYPES_WITH_OWN_ROUTES)),
});

/** Why the caller is not in the named salon: they left it, or a restore undid their move. */
const ExitSchema = v.picklist(['LEFT', 'UNDONE']);
export type Exit = v.InferOutput<typeof ExitSchema>;

const ChangePageSchema = v.object({
  /** The uid of the caller's salon. */
  salon: UuidSchema,
  /** With one, the cursor was not read, and the page is the first. */
  exit: v.optional(ExitSchema),
  /** Each record appears once, at its latest write. */
  changes: v.array(v.union([KnownChangeSchema, SharedChangeSchema])),
  /** Deleted batches. They are apart, since release 0.2.0 cannot read one among `changes`. */
  deletedBatches: v.optional(v.array(UuidSchema)),
  /** The writes in this page that a later write has replaced: proof that the server saw them. */
  superseded: v.array(v.object({ uuid: UuidSchema, stamp: StampSchema })),
  cursor: v.string(),
  hasMore: v.boolean(),
});

/** A page as a device first reads it, so that one record which it cannot read costs only that one. */
export const UnreadPageSchema = v.object({
  ...ChangePageSchema.entries,
  changes: v.array(ChangeSchema),
});
export type ChangePage = v.InferOutput<typeof UnreadPageSchema>;

export const getChanges = endpoint({
  method: 'GET',
  path: '/secured/api/changes',
  summary: "Page the salon's changed and deleted records. An unknown cursor gets 409",
  access: ROLES,
  query: v.object({
    since: v.optional(text(200)),
    salon: v.optional(UuidSchema),
    pageSize: v.optional(v.pipe(QueryNumberSchema, PageSizeSchema)),
  }),
  reply: ChangePageSchema,
});
