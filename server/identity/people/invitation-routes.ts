import {
  correctInvitedAddress,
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
import { readInvitationFailures } from '@server/platform/mail/failed-invitations';
import { issueInvitationLink } from '@server/platform/mail/links';
import { queueInvitation, withdrawLinks } from '@server/platform/mail/queue';
import type { Account } from '../accounts/accounts';
import { readdress } from '../salons/readdress';
import { requireSomeoneToAgree } from '../salons/shown-links';
import { findManaged } from './guards';
import { ADMIN_ACCOUNTS, CONSULTANT_ACCOUNTS, showAccount } from './kinds';
import { isLoopback } from './loopback';

/** Once an account has a password, no administrator can get a link that sets another. */
async function findInvited(db: Db, caller: Caller, id: number): Promise<Account> {
  const roles = caller.role === 'ADMIN' ? ROLES : CONSULTANT_ACCOUNTS.roles;
  const account = await findManaged(db, caller, { id, roles });
  return account.passwordHash === null ? account : refuse('STALE', 'ERROR_INVITATION_USED');
}

/** Its owner would choose a password, and then be told that it is wrong. */
function requireEnabled({ enabled, email }: Account): void {
  if (!enabled) refuse('INVALID', 'ERROR_INVITATION_DISABLED', { param: email });
}

export const invitationRoutes = [
  route(getInvitationDelivery, async ({ services: { settings, publicUrl } }) => ({
    byMail: settings.smtpUrl !== undefined,
    publicUrl,
    isLoopback: isLoopback(publicUrl),
  })),

  route(makeInvitationLinks, ({ services, caller, body }) => {
    return services.write(null, async (tx) => {
      const failures = await readInvitationFailures(tx, body.ids);
      const links = [];
      for (const id of new Set(body.ids)) {
        const account = await findInvited(tx, caller, id);
        if (services.settings.smtpUrl && !failures.get(id))
          refuse('FORBIDDEN', 'ERROR_INVITATION_BY_MAIL');
        requireEnabled(account);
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
      requireEnabled(account);
      await queueInvitation(tx, services, account);
      return account;
    });
    return true as const;
  }),

  route(correctInvitedAddress, ({ services, caller, body: { id, email } }) =>
    services.write(null, async (tx) => {
      const stored = await findInvited(tx, caller, id);
      if (stored.email === email) return showAccount(tx, ADMIN_ACCOUNTS, stored);
      const account = await readdress({ tx, services, actor: caller.email }, stored, email);
      await withdrawLinks(tx, id);
      if (account.enabled) await queueInvitation(tx, services, account);
      const event = { username: caller.email, type: 'CORRECT_INVITED_ADDRESS' } as const;
      await recordEvents(tx, [{ ...event, message: `${stored.email} → ${email}` }], services.now());
      return showAccount(tx, ADMIN_ACCOUNTS, account);
    }),
  ),
];
