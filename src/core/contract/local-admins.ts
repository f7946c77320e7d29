import * as v from 'valibot';
import { LocaleSchema } from '@/core/domain/locale';
import { ADMINS } from '@/core/domain/roles';
import { CountSchema } from '@/core/domain/values';
import { endpoint } from './endpoint';
import { DoneSchema } from './fields';
import {
  AccountQuerySchema,
  changedAccountEntries,
  DeletionQuerySchema,
  ForcedChangeSchema,
  IdBodySchema,
  ManagedAccountSchema,
  newAccountEntries,
} from './managed-account';
import { withUsefulFallback } from './person';
import { RegionSchema } from './regions';

const PATH = '/secured/api/admin/local-admin';
const MAX_DUTIES = 500;

const LocalAdminSchema = v.object({
  ...ManagedAccountSchema.entries,
  regions: v.array(RegionSchema),
  translationLanguages: v.array(LocaleSchema),
});
export type LocalAdmin = v.InferOutput<typeof LocalAdminSchema>;

/** A list that is left out stays as it is. */
const DutiesSchema = v.object({
  regions: v.nullish(v.pipe(v.array(IdBodySchema), v.maxLength(MAX_DUTIES, 'ERROR_TOO_MANY'))),
  translationLanguages: v.nullish(
    v.pipe(v.array(LocaleSchema), v.maxLength(MAX_DUTIES, 'ERROR_TOO_MANY')),
  ),
});
export type Duties = v.InferOutput<typeof DutiesSchema>;

export const getLocalAdmins = endpoint({
  method: 'GET',
  path: PATH,
  summary: 'Page the local administrators, newest first',
  access: ADMINS,
  query: AccountQuerySchema,
  reply: v.object({ localAdmins: v.array(LocalAdminSchema), totalPages: CountSchema }),
});

export const createLocalAdmin = endpoint({
  method: 'POST',
  path: PATH,
  summary: 'Create a local administrator, disabled by default. The invitation waits for enabling',
  access: ADMINS,
  body: withUsefulFallback(
    v.object({
      ...newAccountEntries,
      ...DutiesSchema.entries,
      enabled: v.nullish(v.boolean(), false),
    }),
  ),
  reply: LocalAdminSchema,
});

export const updateLocalAdmin = endpoint({
  method: 'PUT',
  path: PATH,
  summary: 'Change a local administrator, including the regions and translation languages',
  access: ADMINS,
  body: withUsefulFallback(v.object({ ...changedAccountEntries, ...DutiesSchema.entries })),
  reply: LocalAdminSchema,
});

export const deleteLocalAdmin = endpoint({
  method: 'DELETE',
  path: PATH,
  summary: 'Delete a local administrator',
  access: ADMINS,
  query: DeletionQuerySchema,
  reply: DoneSchema,
});

export const forceLocalAdminPasswordChange = endpoint({
  method: 'POST',
  path: `${PATH}/forcepasschange`,
  summary: "End a local administrator's logins, and require a password change",
  access: ADMINS,
  body: ForcedChangeSchema,
  reply: DoneSchema,
});
