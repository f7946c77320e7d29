import * as v from 'valibot';
import { BACK_OFFICE } from '@/core/domain/roles';
import { CountSchema, IdSchema } from '@/core/domain/values';
import { endpoint } from './endpoint';
import { DoneSchema, PageQuerySchema } from './fields';

const MAX_JOINING = 50;

const MemberSchema = v.object({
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
  summary: 'Put lone consultants, with their records, into the salon of the first one named',
  access: BACK_OFFICE,
  body: v.object({
    accountIds: v.pipe(
      v.array(IdSchema),
      v.maxLength(MAX_JOINING + 1, 'ERROR_TOO_MANY'),
      v.check((ids) => new Set(ids).size > 1, 'ERROR_SALON_NEEDS_TWO'),
    ),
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
