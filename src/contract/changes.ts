import * as v from 'valibot';
import { ROLES } from '@/domain/roles';
import { text, UuidSchema } from '@/domain/values';
import { endpoint } from './endpoint';
import { FormulaSchema, StampSchema } from './formulas';

const RECORD_TYPES = ['formula'] as const;
export type RecordType = (typeof RECORD_TYPES)[number];

const FormulaChangeSchema = v.variant('deleted', [
  v.object({
    type: v.literal('formula'),
    uuid: UuidSchema,
    deleted: v.literal(false),
    record: FormulaSchema,
  }),
  v.object({ type: v.literal('formula'), uuid: UuidSchema, deleted: v.literal(true) }),
]);
export type FormulaChange = v.InferOutput<typeof FormulaChangeSchema>;

/** An installed app must be able to read past a type of record that a newer server adds. */
const LaterChangeSchema = v.object({
  type: v.pipe(v.string(), v.notValues(RECORD_TYPES)),
  uuid: UuidSchema,
  deleted: v.boolean(),
});

const ChangePageSchema = v.object({
  /** Each record appears once, at its latest write. */
  changes: v.array(v.union([FormulaChangeSchema, LaterChangeSchema])),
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
  query: v.object({ since: v.optional(text(200)) }),
  reply: ChangePageSchema,
});
