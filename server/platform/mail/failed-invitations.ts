import type { MailFailure } from '@/core/contract/mail-failure';
import type { Db } from '../db/tables';
import { stopsAllMail } from './failure';

/** By account. A mail that waits behind a bad login has not been tried, and has that cause too. */
export async function readInvitationFailures(
  db: Db,
  accountIds: number[],
): Promise<Map<number | null, MailFailure | undefined>> {
  const mails = db.selectFrom('mailQueue');
  const waiting = await mails.select('failure').distinct().where('givenUp', '=', 0).execute();
  const block = waiting.find(({ failure }) => failure && stopsAllMail(failure))?.failure;
  const invitations = await mails
    .select(['accountId', 'failure'])
    .where('template', '=', 'invitation')
    .where('accountId', 'in', accountIds)
    .execute();
  return new Map(
    invitations.map(({ accountId, failure }) => [accountId, failure ?? block ?? undefined]),
  );
}
