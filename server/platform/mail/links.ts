import { INVITATION_DAYS } from '@/core/contract/invitations';
import { RESET_LINK_MINUTES } from '@/core/contract/passwords';
import { hashSecret, randomSecret } from '../access/secrets';
import type { Db, Flag, Row, Tx } from '../db/tables';
import type { Services } from '../services';

type LinkToken = Row<'linkTokens'>;
export type Purpose = LinkToken['purpose'];
export type LinkOwner = Pick<LinkToken, 'accountId' | 'candidateId'>;

const DAY_MINUTES = 24 * 60;

export type Template = Row<'mailQueue'>['template'];

/** The other mails lead to a page behind the login. */
export const hasToken = (template: Template): template is Purpose => template in LINK_MINUTES;

export const LINK_PAGES: Record<Exclude<Template, Purpose>, string> = {
  recall: '/',
  recallWithdrawn: '/',
  severeReport: '/admin/reaction-reports',
  secondFactor: '/user/my-account',
  salonChange: '/user/my-salon',
  salonRequest: '/user/my-salon',
};

export const LINK_MINUTES: Record<Purpose, number> = {
  confirmation: 7 * DAY_MINUTES,
  invitation: INVITATION_DAYS * DAY_MINUTES,
  reset: RESET_LINK_MINUTES,
};

export const TEMPLATES = Object.keys({ ...LINK_MINUTES, ...LINK_PAGES }) as Template[];

export interface Link {
  url: string;
  tokenHash: string | null;
}

export async function voidInvitationLinks(tx: Tx, accountId: number): Promise<void> {
  await tx
    .deleteFrom('linkTokens')
    .where((eb) => eb.and({ accountId, purpose: 'invitation' }))
    .execute();
}

/** Only the token's hash is stored. A link without an owner is a sample, and opens nothing. */
export async function issueLink(
  tx: Tx,
  { publicUrl, now }: Services,
  {
    purpose,
    accountId,
    candidateId,
    wasShown = 0,
  }: LinkOwner & { purpose: Purpose; wasShown?: Flag },
): Promise<Link> {
  if (purpose === 'invitation' && accountId !== null) await voidInvitationLinks(tx, accountId);
  const token = randomSecret();
  const tokenHash = hashSecret(token);
  const expiresAt = new Date(now().getTime() + LINK_MINUTES[purpose] * 60_000).toISOString();
  await tx
    .insertInto('linkTokens')
    .values({ tokenHash, purpose, accountId, candidateId, wasShown, expiresAt })
    .execute();
  const path =
    purpose === 'confirmation'
      ? `/candidate/confirm?id=${candidateId ?? 0}&token=${token}`
      : `/user/forgotten-password/${token}`;
  return { url: publicUrl + path, tokenHash };
}

/** For an administrator to pass on. First check that the account has no password yet. */
export async function issueInvitationLink(
  tx: Tx,
  services: Services,
  accountId: number,
): Promise<string> {
  // A mail that went out later would void this link. One that failed stays, to say why.
  const mail = { accountId, template: 'invitation' } as const;
  await tx
    .deleteFrom('mailQueue')
    .where((eb) => eb.and(mail))
    .where('failure', 'is', null)
    .execute();
  await tx
    .updateTable('mailQueue')
    .set({ givenUp: 1 })
    .where((eb) => eb.and(mail))
    .execute();
  const link = await issueLink(tx, services, {
    purpose: 'invitation',
    accountId,
    candidateId: null,
    wasShown: 1,
  });
  return link.url;
}

export function findLinkOwner(
  db: Db,
  token: string,
  now: Date,
): Promise<(LinkOwner & Pick<LinkToken, 'wasShown'>) | undefined> {
  return db
    .selectFrom('linkTokens')
    .select(['accountId', 'candidateId', 'wasShown'])
    .where('tokenHash', '=', hashSecret(token))
    .where('expiresAt', '>', now.toISOString())
    .executeTakeFirst();
}
