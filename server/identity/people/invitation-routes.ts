import {
  getInvitationDelivery,
  makeInvitationLinks,
  resendInvitation,
} from '@/core/contract/invitations';
import { ROLES } from '@/core/domain/roles';
import type { Caller } from '@server/platform/access/caller';
import type { Db } from '@server/platform/db/tables';
import { recordEvents, type Audit } from '@server/platform/db/write';
import { refuse } from '@server/platform/http/api-error';
import { route } from '@server/platform/http/route';
import { issueInvitationLink } from '@server/platform/mail/links';
import { queueInvitation } from '@server/platform/mail/queue';
import type { Account } from '../accounts/accounts';
import { requireSomeoneToAgree } from '../salons/shown-links';
import { findManaged } from './guards';
import { CONSULTANT_ACCOUNTS } from './kinds';
import { isLoopback } from './loopback';

/** Once an account has a password, no administrator can get a link that sets another. */
async function findInvited(db: Db, caller: Caller, id: number): Promise<Account> {
  const roles = caller.role === 'ADMIN' ? ROLES : CONSULTANT_ACCOUNTS.roles;
  const account = await findManaged(db, caller, { id, roles });
  return account.passwordHash === null ? account : refuse('STALE', 'ERROR_INVITATION_USED');
}

export const invitationRoutes = [
  route(getInvitationDelivery, async ({ services: { settings, publicUrl } }) => ({
    byMail: settings.smtpUrl !== undefined,
    publicUrl,
    isLoopback: isLoopback(publicUrl),
  })),

  route(makeInvitationLinks, ({ services, caller, body }) => {
    if (services.settings.smtpUrl) refuse('FORBIDDEN', 'ERROR_INVITATION_BY_MAIL');
    return services.write(null, async (tx) => {
      const links = [];
      for (const id of new Set(body.ids)) {
        const account = await findInvited(tx, caller, id);
        await requireSomeoneToAgree(tx, account);
        links.push({ email: account.email, link: await issueInvitationLink(tx, services, id) });
      }
      const event = { username: caller.email, type: 'SHOW_INVITATION_LINK' } as const;
      const events = links.map(({ email }) => ({ ...event, message: email }));
      await recordEvents(tx, events, services.now());
      return links;
    });
  }),

  route(resendInvitation, async ({ services, caller, body }) => {
    const audit: Audit<Account> = {
      username: caller.email,
      type: 'RESEND_INVITATION',
      message: ({ email }) => email,
    };
    await services.write<Account>(audit, async (tx) => {
      const account = await findInvited(tx, caller, body.id);
      await queueInvitation(tx, services, account);
      return account;
    });
    return true as const;
  }),
];
