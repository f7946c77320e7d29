import * as v from 'valibot';
import { BACK_OFFICE } from '@/core/domain/roles';
import { IdSchema } from '@/core/domain/values';
import { endpoint } from './endpoint';
import { DoneSchema, EmailSchema } from './fields';
import { IdBodySchema, ManagedAccountSchema } from './managed-account';

/** In one request. */
export const MAX_INVITATIONS = 200;
export const INVITATION_DAYS = 7;

const PATH = '/secured/api/local-admin/invitations';

export const getInvitationDelivery = endpoint({
  method: 'GET',
  path: `${PATH}/delivery`,
  summary: 'Tell whether a mail server is set, and whether links point at a loopback address',
  access: BACK_OFFICE,
  reply: v.object({ byMail: v.boolean(), publicUrl: v.string(), isLoopback: v.boolean() }),
});

export const makeInvitationLinks = endpoint({
  method: 'POST',
  path: `${PATH}/links`,
  summary:
    'Make invitation links to hand over. Only with no mail server, or after a mail has failed',
  access: BACK_OFFICE,
  body: v.object({
    ids: v.pipe(v.array(IdSchema), v.nonEmpty(), v.maxLength(MAX_INVITATIONS, 'ERROR_TOO_MANY')),
  }),
  reply: v.array(v.object({ email: v.string(), link: v.string() })),
});

export const resendInvitation = endpoint({
  method: 'POST',
  path: `${PATH}/resend`,
  summary: 'Mail a new invitation to an account that has no password yet',
  access: BACK_OFFICE,
  body: IdBodySchema,
  reply: DoneSchema,
});

export const correctInvitedAddress = endpoint({
  method: 'PUT',
  path: `${PATH}/address`,
  summary: 'Correct the address of an account that has no password yet, and invite the new one',
  access: BACK_OFFICE,
  body: v.object({ id: IdSchema, email: EmailSchema }),
  reply: ManagedAccountSchema,
});
