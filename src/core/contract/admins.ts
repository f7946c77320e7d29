import * as v from 'valibot';
import { ADMINS } from '@/core/domain/roles';
import { CountSchema } from '@/core/domain/values';
import { endpoint } from './endpoint';
import { DoneSchema } from './fields';
import {
  AccountQuerySchema,
  changedAccountEntries,
  DeletionQuerySchema,
  ForcedChangeSchema,
  ManagedAccountSchema,
  newAccountEntries,
} from './managed-account';
import { withUsefulFallback } from './person';

const PATH = '/secured/api/admin/admin';

export const getAdmins = endpoint({
  method: 'GET',
  path: PATH,
  summary: 'Page the administrators, newest first',
  access: ADMINS,
  query: AccountQuerySchema,
  reply: v.object({ admins: v.array(ManagedAccountSchema), totalPages: CountSchema }),
});

export const createAdmin = endpoint({
  method: 'POST',
  path: PATH,
  summary: 'Create an administrator, and send an invitation',
  access: ADMINS,
  body: withUsefulFallback(v.object(newAccountEntries)),
  reply: ManagedAccountSchema,
});

export const updateAdmin = endpoint({
  method: 'PUT',
  path: PATH,
  summary: 'Change an administrator. Disabling the last who can sign in gets 409',
  access: ADMINS,
  body: withUsefulFallback(v.object(changedAccountEntries)),
  reply: ManagedAccountSchema,
});

export const deleteAdmin = endpoint({
  method: 'DELETE',
  path: PATH,
  summary: 'Delete an administrator. The last who can sign in gets 409',
  access: ADMINS,
  query: DeletionQuerySchema,
  reply: DoneSchema,
});

export const forceAdminPasswordChange = endpoint({
  method: 'POST',
  path: `${PATH}/forcepasschange`,
  summary: "End an administrator's logins, and require a password change",
  access: ADMINS,
  body: ForcedChangeSchema,
  reply: DoneSchema,
});
