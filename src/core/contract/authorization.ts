import * as v from 'valibot';
import { DEFAULT_FALLBACK, FINAL_FALLBACK, LocaleKeySchema } from '@/core/domain/locale';
import { text } from '@/core/domain/values';
import { endpoint } from './endpoint';
import { DoneSchema, EmailSchema } from './fields';

export const MAX_PASSWORD_LENGTH = 256;

export const TokenClaimsSchema = v.object({
  /** The account's e-mail address. */
  sub: v.string(),
  /** The account's uuid. */
  uid: v.string(),
  /** The login that the token belongs to. */
  sid: v.string(),
  authorities: v.string(),
  preferredLanguage: v.optional(LocaleKeySchema, FINAL_FALLBACK),
  fallbackLocale: v.optional(LocaleKeySchema, DEFAULT_FALLBACK),
  mustResetPassword: v.boolean(),
  iat: v.number(),
  exp: v.number(),
  auth_time: v.number(),
});
export type TokenClaims = v.InferOutput<typeof TokenClaimsSchema>;

/** From an authenticator app, or a recovery code. */
export const CodeSchema = v.pipe(v.string(), v.trim(), v.maxLength(100));
export const CODE_REQUIRED = 'ERROR_CODE_REQUIRED';

export const CredentialsSchema = v.object({
  username: EmailSchema,
  password: v.pipe(v.string(), v.minLength(4), v.maxLength(MAX_PASSWORD_LENGTH)),
  code: v.nullish(CodeSchema, ''),
});

const RefreshTokenSchema = v.pipe(v.string(), v.maxLength(200));

const AccessSchema = v.object({
  token: v.pipe(v.string(), v.regex(/^[\w-]+\.[\w-]+\.[\w-]+$/)),
  /** How long the login lasts without contact. */
  offlineDays: v.number(),
});

export const logIn = endpoint({
  method: 'POST',
  path: '/public/api/authorization/login',
  summary: 'Start a login. An account with a second factor needs a code too',
  access: 'public',
  body: CredentialsSchema,
  reply: v.object({ ...AccessSchema.entries, refreshToken: RefreshTokenSchema }),
});

/** The bearer token may have expired by now, so these two find the login themselves. */
const OwnLoginSchema = v.nullish(
  v.object({
    refreshToken: v.nullish(RefreshTokenSchema),
    /** With it, the refusal says so if this account has been deleted. */
    uid: v.nullish(text(100)),
  }),
  {},
);

export const ACCOUNT_DELETED = 'ERROR_ACCOUNT_DELETED';
export const DEVICE_LOST = 'ERROR_DEVICE_LOST';

export const refreshLogin = endpoint({
  method: 'POST',
  path: '/secured/api/authorization/reresh',
  summary: 'Get a new token and extend the login, by bearer token or by refresh token',
  access: 'public',
  body: OwnLoginSchema,
  reply: AccessSchema,
});

export const logOut = endpoint({
  method: 'POST',
  path: '/secured/api/authorization/logout',
  summary: 'End the login, by bearer token or by refresh token',
  access: 'public',
  body: OwnLoginSchema,
  reply: DoneSchema,
});
