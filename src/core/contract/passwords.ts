import * as v from 'valibot';
import { ROLES } from '@/core/domain/roles';
import { text } from '@/core/domain/values';
import { MAX_PASSWORD_LENGTH } from './authorization';
import { endpoint } from './endpoint';
import { DoneSchema, EmailSchema } from './fields';

export const MIN_PASSWORD_LENGTH = 9;
/** A login younger than this may change its password without giving the current one. */
export const FRESH_LOGIN_SECONDS = 300;
export const RESET_LINK_MINUTES = 30;

export const LinkTokenSchema = v.pipe(text(200), v.nonEmpty());

export const CurrentPasswordSchema = v.nullish(
  v.pipe(v.string(), v.maxLength(MAX_PASSWORD_LENGTH)),
  '',
);

const newPasswordEntries = {
  password: v.pipe(v.string(), v.minLength(MIN_PASSWORD_LENGTH), v.maxLength(MAX_PASSWORD_LENGTH)),
  passwordRepeated: v.pipe(v.string(), v.nonEmpty()),
};

type PasswordPair = Record<'password' | 'passwordRepeated', string>;

const isRepeated: v.GenericValidation<PasswordPair> = v.forward(
  v.partialCheck(
    [['password'], ['passwordRepeated']],
    (pair) => pair.password === pair.passwordRepeated,
    'ERROR_PASSWORDS_DIFFER',
  ),
  ['passwordRepeated'],
);

/** The check passes a body's other fields through, which valibot's types cannot say. */
const mustBeRepeated = <Body extends PasswordPair>(): v.GenericValidation<Body> =>
  isRepeated as v.GenericValidation<Body>;

export const requestPasswordReset = endpoint({
  method: 'POST',
  path: '/public/api/authorization/reset',
  summary: 'Ask for a link to set a new password. The answer is the same for an unknown address',
  access: 'public',
  body: v.object({ username: EmailSchema }),
  reply: DoneSchema,
});

export const setPasswordByLink = endpoint({
  method: 'POST',
  path: '/public/api/authorization/change',
  summary:
    "Set a password with the token of a reset or an invitation, and end the account's logins",
  access: 'public',
  body: v.pipe(
    v.object({ username: EmailSchema, ...newPasswordEntries, token: LinkTokenSchema }),
    mustBeRepeated(),
  ),
  reply: DoneSchema,
});

export const changePassword = endpoint({
  method: 'POST',
  path: '/secured/api/authorization/change',
  summary:
    "Change the caller's password and end the account's logins. It needs the current password, " +
    'unless the login is under 5 minutes old or the change is forced',
  access: ROLES,
  openDuringForcedChange: true,
  body: v.pipe(
    v.object({
      currentPassword: CurrentPasswordSchema,
      ...newPasswordEntries,
    }),
    mustBeRepeated(),
  ),
  reply: DoneSchema,
});
