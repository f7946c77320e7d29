import { canSignIn } from '@server/identity/salons/members';
import { inBatches } from '@server/platform/db/sql';
import type { Tx } from '@server/platform/db/tables';
import { queueMail, toAccount } from '@server/platform/mail/queue';
import type { Services } from '@server/platform/services';

/** Drops a recall's queued mails. Whoever's mail had not been tried yet counts as never told. */
export async function dropUnsentMails(tx: Tx, recallId: number): Promise<void> {
  const unsent = await tx
    .deleteFrom('mailQueue')
    .where('recallId', '=', recallId)
    .returning(['accountId', 'attempts'])
    .execute();
  const untold = unsent.flatMap(({ accountId, attempts }) => (attempts ? [] : (accountId ?? [])));
  for (const accountIds of inBatches(untold)) {
    await tx
      .deleteFrom('recallMails')
      .where('recallId', '=', recallId)
      .where('accountId', 'in', accountIds)
      .execute();
  }
}

/** Mails those who were told of a recall. */
export async function tellOfWithdrawal(
  tx: Tx,
  services: Services,
  recallId: number,
): Promise<void> {
  const told = tx.selectFrom('recallMails').select('accountId').where('recallId', '=', recallId);
  const members = await tx.selectFrom('accounts').selectAll().where('id', 'in', told).execute();
  for (const member of members.filter(canSignIn)) {
    await queueMail(tx, services, { template: 'recallWithdrawn', recallId, ...toAccount(member) });
  }
}
