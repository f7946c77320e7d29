import * as v from 'valibot';
import { CountSchema, IdSchema } from '@/core/domain/values';
import { EmailSchema, IdQuerySchema, PageQuerySchema, QueryIdSchema } from './fields';
import { MailFailureSchema } from './mail-failure';
import { DetailSchema, localePairEntries, personEntries } from './person';
import { UserSchema } from './user';

// What administrators, local administrators and users have in common in the back office.

export const ManagedAccountSchema = v.object({
  id: IdSchema,
  /** Its `pdfUserInfo` comes without the logo. */
  kokoBaseUser: UserSchema,
  enabled: v.boolean(),
  credentialsNonExpired: v.boolean(),
  version: CountSchema,
  /** No password has been set yet. */
  invited: v.boolean(),
  /** Why its invitation has not gone out. */
  mailFailure: v.optional(MailFailureSchema),
  /** Deleting the account deletes its salon's records too. */
  lastOfSalon: v.boolean(),
});
export type ManagedAccount = v.InferOutput<typeof ManagedAccountSchema>;

export const AccountQuerySchema = v.object({
  ...PageQuerySchema.entries,
  id: v.optional(QueryIdSchema),
});

export const DeletionQuerySchema = v.object({
  ...IdQuerySchema.entries,
  /** As the caller was shown it. If it no longer holds, the answer is 409. */
  lastOfSalon: v.optional(v.pipe(v.string(), v.parseBoolean())),
});

export const PeopleQuerySchema = v.object({
  ...AccountQuerySchema.entries,
  regionId: v.optional(QueryIdSchema),
});
export type PeopleQuery = v.InferOutput<typeof PeopleQuerySchema>;

const DetailsSchema = v.object({
  customerId: DetailSchema,
  ...personEntries,
  ...localePairEntries,
});
export type AccountDetails = v.InferOutput<typeof DetailsSchema>;

export const newAccountEntries = {
  email: EmailSchema,
  ...DetailsSchema.entries,
  enabled: v.nullish(v.boolean(), true),
};

export const changedAccountEntries = {
  id: IdSchema,
  ...DetailsSchema.entries,
  enabled: v.boolean(),
  version: v.nullish(CountSchema),
  /** The version of `kokoBaseUser`. */
  baseVersion: v.nullish(CountSchema),
};

export const IdBodySchema = v.object({ id: IdSchema });

/** The body of a forced password change: `{"id": 17}`, or the id alone. */
export const ForcedChangeSchema = v.union([
  IdBodySchema,
  v.pipe(
    IdSchema,
    v.transform((id) => ({ id })),
  ),
]);
