import type { LocaleKey } from '@/core/domain/locale';
import type { Row, Tx } from '../db/tables';
import type { Services } from '../services';
import { TEMPLATES, voidInvitationLinks, type LinkOwner, type Template } from './links';

export const MAIL_JOB = 'mail';

interface Mail extends Partial<LinkOwner> {
  template: Template;
  recipient: string;
  locale: LocaleKey;
  recallId?: number;
}

type Queuer = Pick<Services, 'now' | 'wakeJob'>;

/** The mail commits with the change that asks for it, and goes out in the background. */
export async function queueMail(tx: Tx, services: Queuer, mail: Mail): Promise<void> {
  const createdAt = services.now().toISOString();
  const { recipient, template } = mail;
  // The new attempt takes the place of a refused one.
  const refused = tx.deleteFrom('mailQueue').where('givenUp', '=', 1);
  await refused.where((eb) => eb.and({ recipient, template })).execute();
  await tx
    .insertInto('mailQueue')
    .values({ ...mail, createdAt, nextAttemptAt: createdAt })
    .execute();
  services.wakeJob(MAIL_JOB);
}

type Addressee = Pick<Row<'accounts'>, 'id' | 'email' | 'preferredLocale'>;

export const toAccount = ({ id, email, preferredLocale }: Addressee): Omit<Mail, 'template'> => ({
  accountId: id,
  recipient: email,
  locale: preferredLocale,
});

/** It takes the place of every earlier one, whether that waits, was mailed or was shown. */
export async function queueInvitation(
  tx: Tx,
  services: Services,
  account: Addressee,
): Promise<void> {
  const template = 'invitation';
  await voidInvitationLinks(tx, account.id);
  await tx
    .deleteFrom('mailQueue')
    .where((eb) => eb.and({ template, accountId: account.id }))
    .execute();
  await queueMail(tx, services, { template, ...toAccount(account) });
}

/** No link that was made for the account works any more, and none is mailed. */
export async function withdrawLinks(tx: Tx, accountId: number): Promise<void> {
  await tx.deleteFrom('linkTokens').where('accountId', '=', accountId).execute();
  await tx
    .deleteFrom('mailQueue')
    .where('accountId', '=', accountId)
    .where('template', 'in', ['invitation', 'reset'])
    .execute();
}

export const queueReset = (tx: Tx, services: Services, account: Addressee): Promise<void> =>
  queueMail(tx, services, { template: 'reset', ...toAccount(account) });

/** It names no account, since a new password drops an account's waiting mail. */
export function queueSecondFactorMail(
  tx: Tx,
  services: Queuer,
  { email, preferredLocale }: Addressee,
): Promise<void> {
  return queueMail(tx, services, {
    template: 'secondFactor',
    recipient: email,
    locale: preferredLocale,
  });
}

/** These name nobody, so one that has not been tried yet stands for the next too. */
export async function queueSalonMail(
  tx: Tx,
  services: Services,
  template: 'salonChange' | 'salonRequest',
  account: Addressee,
): Promise<void> {
  await tx
    .deleteFrom('mailQueue')
    .where((eb) => eb.and({ template, accountId: account.id, attempts: 0 }))
    .execute();
  await queueMail(tx, services, { template, ...toAccount(account) });
}

/** One mail of each template. A sample's token opens nothing. */
export async function queueSampleMails(
  tx: Tx,
  services: Services,
  to: Pick<Mail, 'recipient' | 'locale'>,
): Promise<void> {
  for (const template of TEMPLATES) {
    await queueMail(tx, services, { template, ...to });
  }
}
