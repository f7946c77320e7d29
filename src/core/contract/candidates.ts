import * as v from 'valibot';
import { BACK_OFFICE } from '@/core/domain/roles';
import { CountSchema, IdSchema, TimeSchema } from '@/core/domain/values';
import { ConsultantSchema } from './consultants';
import { endpoint } from './endpoint';
import { DoneSchema, IdQuerySchema } from './fields';
import { PeopleQuerySchema } from './managed-account';
import { DetailSchema } from './person';
import { UserSchema } from './user';

const REGISTER_PATH = '/secured/api/local-admin/user/register';

const CandidateSchema = v.object({
  ...v.omit(UserSchema, ['enabled', 'mustResetPassword', 'pdfUserInfo', 'salon']).entries,
  emailConfirmed: v.boolean(),
  termsConfirmed: v.boolean(),
  privacyPolicyConfirmed: v.boolean(),
  /** The salon's owner who proposed this address. It can be admitted unconfirmed. */
  invitedBy: v.optional(v.string()),
  regionId: IdSchema,
  createdDate: TimeSchema,
});
export type Candidate = v.InferOutput<typeof CandidateSchema>;

export const getCandidates = endpoint({
  method: 'GET',
  path: '/secured/api/local-admin/candidates',
  summary: "Page the candidates of the caller's regions: the confirmed first, then the oldest",
  access: BACK_OFFICE,
  query: PeopleQuerySchema,
  reply: v.object({
    candidates: v.array(CandidateSchema),
    totalPages: CountSchema,
    /** How many can be admitted, whatever the search. */
    waiting: CountSchema,
  }),
});

export const admitCandidate = endpoint({
  method: 'POST',
  path: REGISTER_PATH,
  summary: 'Turn a confirmed candidate into a user, and send an invitation',
  access: BACK_OFFICE,
  body: v.object({
    kokoCandidateId: IdSchema,
    /** If empty, the candidate's own stays. */
    customerId: DetailSchema,
    version: v.nullish(CountSchema),
  }),
  reply: ConsultantSchema,
});

export const deleteCandidate = endpoint({
  method: 'DELETE',
  path: REGISTER_PATH,
  summary: 'Delete a candidate',
  access: BACK_OFFICE,
  query: IdQuerySchema,
  reply: DoneSchema,
});
