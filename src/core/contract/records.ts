import * as v from 'valibot';
import { ROLES } from '@/core/domain/roles';
import { text, TimeSchema, UuidSchema } from '@/core/domain/values';
import { endpoint } from './endpoint';
import { DoneSchema } from './fields';
import { StampSchema } from './formulas';

// The routes that all record types share, apart from clients, formulas and batches.

/** What the server adds to a record's content. Clients and batches have no stamp. */
export const RecordHeadSchema = v.object({
  uuid: UuidSchema,
  authorUid: v.string(),
  createdDate: TimeSchema,
  modifiedDate: v.optional(TimeSchema),
  stamp: v.optional(StampSchema),
  saveId: v.optional(UuidSchema),
  /** The server holds the bytes of its attachment. */
  isUploaded: v.optional(v.literal(true)),
});
export type RecordHead = v.InferOutput<typeof RecordHeadSchema>;

const PATH = '/secured/api/records';
const TypeNameSchema = text(40);

export const saveRecord = endpoint({
  method: 'POST',
  path: PATH,
  summary:
    "Create or change a record. The body also holds the content that the record's type asks for",
  access: ROLES,
  query: v.object({ type: TypeNameSchema }),
  body: v.looseObject({
    uuid: UuidSchema,
    /** Of the version that was edited, for a type that copies on a conflict. */
    stamp: v.nullish(StampSchema),
    /** When it was really made and saved. Never taken as ahead of now. */
    createdDate: v.nullish(TimeSchema),
    modifiedDate: v.nullish(TimeSchema),
  }),
  reply: v.looseObject(RecordHeadSchema.entries),
});

export const deleteRecord = endpoint({
  method: 'DELETE',
  path: PATH,
  summary: 'Delete a record for good. A batch is deleted only while it names no client',
  access: ROLES,
  query: v.object({ type: TypeNameSchema, uuid: UuidSchema, stamp: v.optional(StampSchema) }),
  reply: DoneSchema,
});
