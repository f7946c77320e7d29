import * as v from 'valibot';
import { LocaleSchema } from '@/core/domain/locale';
import { ROLES } from '@/core/domain/roles';
import { CountSchema, IdSchema } from '@/core/domain/values';
import { endpoint } from './endpoint';

/** The salon's details as its PDFs print them. A detail that is not set is empty. */
export const PdfUserInfoSchema = v.object({
  id: IdSchema,
  version: CountSchema,
  companyName: v.string(),
  companyPhoneNo: v.string(),
  email: v.string(),
  companyAddressLine1: v.string(),
  companyAddressLine2: v.string(),
  companyAddressLine3: v.string(),
  /** A PNG or JPEG as a data URL. */
  logo: v.nullish(v.string(), null),
});
export type PdfUserInfo = v.InferOutput<typeof PdfUserInfoSchema>;

const LetterheadSchema = v.omit(PdfUserInfoSchema, ['id']);
export type Letterhead = v.InferOutput<typeof LetterheadSchema>;

const OwnSalonSchema = v.object({
  /** Once it has a name, it prints in place of each member's `pdfUserInfo`. */
  letterhead: LetterheadSchema,
  isOwner: v.boolean(),
  /** A join waits for this user's agreement. */
  awaitsAnswer: v.boolean(),
  hasNews: v.boolean(),
});
export type OwnSalon = v.InferOutput<typeof OwnSalonSchema>;

export const UserSchema = v.object({
  id: IdSchema,
  version: CountSchema,
  email: v.string(),
  name: v.string(),
  surname: v.string(),
  phoneNo: v.string(),
  companyName: v.string(),
  customerId: v.string(),
  preferredLocale: LocaleSchema,
  fallbackLocale: LocaleSchema,
  enabled: v.boolean(),
  mustResetPassword: v.boolean(),
  pdfUserInfo: PdfUserInfoSchema,
  /** Only in the caller's own account. */
  salon: v.optional(OwnSalonSchema),
  /** Only in the caller's own account, on a server that holds made-up data. */
  isDemo: v.optional(v.literal(true)),
});
export type User = v.InferOutput<typeof UserSchema>;

export const getUser = endpoint({
  method: 'GET',
  path: '/secured/api/user',
  summary: "Read the caller's own account. It honours If-None-Match",
  access: ROLES,
  reply: UserSchema,
});
