import * as v from 'valibot';
import { BACK_OFFICE } from '@/core/domain/roles';
import { CountSchema, IdSchema, TimeSchema } from '@/core/domain/values';
import { endpoint } from './endpoint';
import { DoneSchema, IdQuerySchema, PageQuerySchema } from './fields';

const MAX_JOINING = 50;

export const MemberSchema = v.object({
  id: IdSchema,
  email: v.string(),
  name: v.string(),
  surname: v.string(),
});
export type Member = v.InferOutput<typeof MemberSchema>;

const SalonSchema = v.object({
  id: IdSchema,
  /** Those in the caller's regions. */
  members: v.array(MemberSchema),
  /** How many more it has in other regions. */
  otherMembers: CountSchema,
});
export type Salon = v.InferOutput<typeof SalonSchema>;

export const JoinRequestSchema = v.object({
  id: IdSchema,
  /** Of whoever would join. */
  email: v.string(),
  askedBy: v.string(),
  createdAt: TimeSchema,
  awaitsJoiner: v.boolean(),
  awaitsOwner: v.boolean(),
});
export type ShownRequest = v.InferOutput<typeof JoinRequestSchema>;

const PATH = '/secured/api/local-admin/salons';

export const getSalons = endpoint({
  method: 'GET',
  path: PATH,
  summary: "Page the salons of several consultants, or of one, in the caller's regions",
  access: BACK_OFFICE,
  query: v.object({
    ...PageQuerySchema.entries,
    size: v.optional(v.picklist(['several', 'one']), 'several'),
  }),
  reply: v.object({ salons: v.array(SalonSchema), totalPages: CountSchema }),
});

export const joinSalon = endpoint({
  method: 'POST',
  path: `${PATH}/join`,
  summary:
    "Put lone consultants into the first one's salon. A side that holds records must agree first",
  access: BACK_OFFICE,
  body: v.object({
    accountIds: v.pipe(
      v.array(IdSchema),
      v.maxLength(MAX_JOINING + 1, 'ERROR_TOO_MANY'),
      v.check((ids) => new Set(ids).size > 1, 'ERROR_SALON_NEEDS_TWO'),
    ),
    /** The salon that the caller means. The call is refused if the first one has left it. */
    salonId: v.optional(IdSchema),
  }),
  reply: DoneSchema,
});

export const leaveSalon = endpoint({
  method: 'POST',
  path: `${PATH}/leave`,
  summary: 'Take a consultant out of a salon. The records stay with the salon',
  access: BACK_OFFICE,
  body: v.object({ accountId: IdSchema }),
  reply: DoneSchema,
});

export const getJoinRequests = endpoint({
  method: 'GET',
  path: `${PATH}/requests`,
  summary: "List the latest joins in the caller's regions that wait for agreement",
  access: BACK_OFFICE,
  reply: v.array(v.object({ ...JoinRequestSchema.entries, members: v.array(MemberSchema) })),
});

export const withdrawJoinRequest = endpoint({
  method: 'DELETE',
  path: `${PATH}/requests`,
  summary: 'Withdraw one of them',
  access: BACK_OFFICE,
  query: IdQuerySchema,
  reply: DoneSchema,
});
