import * as v from 'valibot';
import { ROLES } from '@/core/domain/roles';
import { CountSchema } from '@/core/domain/values';
import { endpoint } from './endpoint';
import { EmailSchema } from './fields';
import { DetailSchema, localePairEntries, personEntries, withUsefulFallback } from './person';
import { PdfUserInfoSchema, UserSchema } from './user';

/** Of the data URL. Every device of the account stores it, and every PDF embeds it. */
export const MAX_LOGO_LENGTH = 400_000;

export const LogoSchema = v.pipe(
  v.string(),
  v.maxLength(MAX_LOGO_LENGTH, 'ERROR_LOGO_TOO_LARGE'),
  v.regex(/^data:image\/(png|jpeg);base64,[A-Za-z\d+/]+={0,2}$/, 'ERROR_LOGO_UNREADABLE'),
);

const OptionalEmailSchema = v.pipe(
  v.string(),
  v.trim(),
  v.check((email) => email === '' || v.is(EmailSchema, email), 'ERROR_EMAIL'),
);

export const updateUser = endpoint({
  method: 'PUT',
  path: '/secured/api/user',
  summary: "Change the caller's own details. A stale version gets 409",
  access: ROLES,
  body: withUsefulFallback(
    v.object({ ...personEntries, ...localePairEntries, version: v.nullish(CountSchema) }),
  ),
  reply: UserSchema,
});

export const updatePdfData = endpoint({
  method: 'PUT',
  path: '/secured/api/user/pdfdata',
  summary: 'Change the company data on PDFs. An absent logo stays; a null one is removed',
  access: ROLES,
  body: v.object({
    companyName: DetailSchema,
    companyPhoneNo: DetailSchema,
    email: v.nullish(OptionalEmailSchema, ''),
    companyAddressLine1: DetailSchema,
    companyAddressLine2: DetailSchema,
    companyAddressLine3: DetailSchema,
    logo: v.nullish(LogoSchema),
    version: v.nullish(CountSchema),
  }),
  reply: PdfUserInfoSchema,
});
