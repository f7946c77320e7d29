import * as v from 'valibot';
import { LotSchema } from '@/core/domain/jar/batch';
import { lotKeyOf } from '@/core/domain/lot/lot-match';
import { ADMINS, ROLES } from '@/core/domain/roles';
import { CountSchema, IdSchema, text, TimeSchema, UuidSchema } from '@/core/domain/values';
import { endpoint } from './endpoint';
import { DoneSchema } from './fields';

const PATH = '/secured/api/admin/recalls';

const MAX_LOTS = 100;
const MAX_MESSAGE_LENGTH = 2000;
const MAX_HEARD_RECALLS = 1000;

const ProgressSchema = v.object({
  /** Those that hold a recalled lot. */
  jars: CountSchema,
  /** Those with no lot noted, or with one that looks alike. */
  possibleJars: CountSchema,
  /** Those of both kinds that a consultant has ticked off. */
  calledJars: CountSchema,
});
export type RecallProgress = v.InferOutput<typeof ProgressSchema>;

const SalonProgressSchema = v.object({
  id: IdSchema,
  /** These three are an owner's. */
  name: v.string(),
  email: v.string(),
  phoneNo: v.string(),
  ...ProgressSchema.entries,
  /** Logins that have not confirmed an open recall. */
  unheardTablets: v.array(
    v.object({ email: v.string(), lastContactAt: TimeSchema, needsUpdate: v.boolean() }),
  ),
});
export type SalonProgress = v.InferOutput<typeof SalonProgressSchema>;

const RecallReportSchema = v.object({
  id: IdSchema,
  uuid: UuidSchema,
  productId: IdSchema,
  lots: v.array(v.string()),
  message: v.string(),
  state: v.picklist(['OPEN', 'CLOSED', 'WITHDRAWN']),
  createdAt: TimeSchema,
  ...ProgressSchema.entries,
  /** Those with such a jar, or with a tablet that has not heard and so may hold one. */
  salons: v.array(SalonProgressSchema),
});
export type RecallReport = v.InferOutput<typeof RecallReportSchema>;

export const getRecalls = endpoint({
  method: 'GET',
  path: PATH,
  summary: 'List the recalls, newest first, with their jars and their progress by salon',
  access: ADMINS,
  reply: v.array(RecallReportSchema),
});

const RecalledLotSchema = v.pipe(
  LotSchema,
  v.check((lot) => lotKeyOf(lot) !== '', 'ERROR_RECALL_LOT'),
);

export const createRecall = endpoint({
  method: 'POST',
  path: PATH,
  summary: 'Recall lots of a product, or with no lots all of it. A repeat gets the open recall',
  access: ADMINS,
  body: v.object({
    productId: IdSchema,
    lots: v.nullish(
      v.pipe(v.array(RecalledLotSchema), v.maxLength(MAX_LOTS, 'ERROR_TOO_MANY')),
      () => [],
    ),
    message: v.pipe(text(MAX_MESSAGE_LENGTH), v.trim(), v.nonEmpty()),
  }),
  reply: RecallReportSchema,
});

export const endRecall = endpoint({
  method: 'PUT',
  path: PATH,
  summary: 'Close a recall, whose lots stay refused, or withdraw it for good',
  access: ADMINS,
  body: v.object({ id: IdSchema, state: v.picklist(['CLOSED', 'WITHDRAWN']) }),
  reply: DoneSchema,
});

export const confirmRecalls = endpoint({
  method: 'POST',
  path: '/secured/api/recalls/heard',
  summary: "Confirm that the caller's device has stored these recalls",
  access: ROLES,
  body: v.object({
    uuids: v.pipe(v.array(UuidSchema), v.maxLength(MAX_HEARD_RECALLS, 'ERROR_TOO_MANY')),
  }),
  reply: DoneSchema,
});
