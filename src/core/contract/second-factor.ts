import * as v from 'valibot';
import { ROLES } from '@/core/domain/roles';
import { CodeSchema } from './authorization';
import { endpoint } from './endpoint';
import { DoneSchema } from './fields';
import { CurrentPasswordSchema } from './passwords';

const PATH = '/secured/api/user/second-factor';

const SecondFactorSchema = v.object({
  isOn: v.boolean(),
  recoveryCodesLeft: v.number(),
  /** The back office is closed to this login, since it has given no code. */
  isBackOfficeClosed: v.boolean(),
});
export type SecondFactor = v.InferOutput<typeof SecondFactorSchema>;

export const ProofSchema = v.object({
  currentPassword: CurrentPasswordSchema,
  code: v.nullish(CodeSchema, ''),
});

const RecoveryCodesSchema = v.object({ recoveryCodes: v.array(v.string()) });

export const getSecondFactor = endpoint({
  method: 'GET',
  path: PATH,
  summary: "Read the state of the caller's second factor",
  access: ROLES,
  reply: SecondFactorSchema,
});

export const startSecondFactor = endpoint({
  method: 'POST',
  path: PATH,
  summary:
    'Get a new secret for an authenticator app. It needs the current password, unless the ' +
    'login is under 5 minutes old',
  access: ROLES,
  body: v.nullish(v.pick(ProofSchema, ['currentPassword']), {}),
  reply: v.object({ uri: v.string() }),
});

export const confirmSecondFactor = endpoint({
  method: 'POST',
  path: `${PATH}/confirm`,
  summary: "Turn the second factor on with the app's first code, and get the recovery codes",
  access: ROLES,
  body: v.object({
    code: v.pipe(CodeSchema, v.nonEmpty()),
    endsOtherLogins: v.optional(v.boolean(), false),
  }),
  reply: RecoveryCodesSchema,
});

export const renewRecoveryCodes = endpoint({
  method: 'POST',
  path: `${PATH}/recovery-codes`,
  summary:
    'Replace the recovery codes. It needs the current password and a code, unless the login ' +
    'is under 5 minutes old and gave a code',
  access: ROLES,
  body: v.nullish(ProofSchema, {}),
  reply: RecoveryCodesSchema,
});

export const removeSecondFactor = endpoint({
  method: 'POST',
  path: `${PATH}/remove`,
  summary: 'Turn the second factor off, with the same proof as for new recovery codes',
  access: ROLES,
  body: v.nullish(ProofSchema, {}),
  reply: DoneSchema,
});
