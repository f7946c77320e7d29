import * as v from 'valibot';
import { IdSchema, TimeSchema, UuidSchema } from '../values';

/** A recall as tablets know it. They never hold a withdrawn one. */
export const RecallSchema = v.object({
  uuid: UuidSchema,
  productId: IdSchema,
  /** As the brand typed them. Empty for the whole product. */
  lots: v.array(v.string()),
  message: v.string(),
  createdAt: TimeSchema,
  /** A closed recall asks for no more calls. Its lots stay refused. */
  isOpen: v.boolean(),
});
export type Recall = v.InferOutput<typeof RecallSchema>;

/** A tick on the call list: whoever has this jar has been told. */
export const RecallCallSchema = v.object({
  recallUuid: UuidSchema,
  batchUuid: UuidSchema,
  clientUuid: v.nullish(UuidSchema, null),
});
