import * as v from 'valibot';
import { BACK_OFFICE } from '@/core/domain/roles';
import { IdSchema } from '@/core/domain/values';
import { endpoint } from './endpoint';
import { DoneSchema } from './fields';
import { IdBodySchema } from './managed-account';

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
  summary: 'Make invitation links to hand over. Only with no mail server, and no password set yet',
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
