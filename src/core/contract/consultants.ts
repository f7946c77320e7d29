import * as v from 'valibot';
import { BACK_OFFICE } from '@/core/domain/roles';
import { CountSchema, IdSchema } from '@/core/domain/values';
import { endpoint } from './endpoint';
import { DoneSchema, EmailSchema } from './fields';
import { MAX_INVITATIONS } from './invitations';
import {
  changedAccountEntries,
  DeletionQuerySchema,
  ForcedChangeSchema,
  ManagedAccountSchema,
  newAccountEntries,
  PeopleQuerySchema,
} from './managed-account';
import { localePairEntries, withUsefulFallback } from './person';
import { RegionSchema } from './regions';

// The screens call them registered users. A local administrator sees those of the managed regions.

const PATH = '/secured/api/local-admin/user';

export const ConsultantSchema = v.object({
  ...ManagedAccountSchema.entries,
  region: v.nullable(RegionSchema),
});
export type Consultant = v.InferOutput<typeof ConsultantSchema>;

export const getConsultants = endpoint({
  method: 'GET',
  path: PATH,
  summary: "Page the users of the caller's regions, newest first",
  access: BACK_OFFICE,
  query: PeopleQuerySchema,
  reply: v.object({ users: v.array(ConsultantSchema), totalPages: CountSchema }),
});

export const createConsultant = endpoint({
  method: 'POST',
  path: `${PATH}/new`,
  summary: "Create a user in one of the caller's regions, and send an invitation",
  access: BACK_OFFICE,
  body: withUsefulFallback(v.object({ ...newAccountEntries, regionId: IdSchema })),
  reply: ConsultantSchema,
});

export const inviteConsultants = endpoint({
  method: 'POST',
  path: `${PATH}/invite`,
  summary: 'Create and invite a user for each address. Those that have an account are skipped',
  access: BACK_OFFICE,
  body: withUsefulFallback(
    v.object({
      emails: v.pipe(
        v.array(EmailSchema),
        v.nonEmpty(),
        v.maxLength(MAX_INVITATIONS, 'ERROR_TOO_MANY'),
      ),
      regionId: IdSchema,
      ...localePairEntries,
    }),
  ),
  reply: v.object({ users: v.array(ConsultantSchema), skipped: v.array(v.string()) }),
});

export const updateConsultant = endpoint({
  method: 'PUT',
  path: PATH,
  summary: "Change a user, or move the user to another of the caller's regions",
  access: BACK_OFFICE,
  body: withUsefulFallback(v.object({ ...changedAccountEntries, regionId: IdSchema })),
  reply: ConsultantSchema,
});

export const deleteConsultant = endpoint({
  method: 'DELETE',
  path: PATH,
  summary: "Delete a user. A salon's last account takes its records with it",
  access: BACK_OFFICE,
  query: DeletionQuerySchema,
  reply: DoneSchema,
});

export const forceConsultantPasswordChange = endpoint({
  method: 'POST',
  path: `${PATH}/forcepasschange`,
  summary: "End a user's logins, and require a password change",
  access: BACK_OFFICE,
  body: ForcedChangeSchema,
  reply: DoneSchema,
});
