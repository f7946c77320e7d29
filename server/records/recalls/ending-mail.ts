import { canSignIn } from '@server/identity/salons/members';
import type { Tx } from '@server/platform/db/tables';
import { queueMail, toAccount } from '@server/platform/mail/queue';
import type { Services } from '@server/platform/services';

/** Mails those who were told of a recall. A recall mail that has not been tried yet is dropped instead. */
export async function tellOfWithdrawal(
  tx: Tx,
  services: Services,
  recallId: number,
): Promise<void> {
  const unsent = await tx
    .deleteFrom('mailQueue')
    .where('recallId', '=', recallId)
    .returning(['accountId', 'attempts'])
    .execute();
  const untold = new Set(unsent.flatMap(({ accountId, attempts }) => (attempts ? [] : accountId)));
  const told = tx.selectFrom('recallMails').select('accountId').where('recallId', '=', recallId);
  const members = await tx.selectFrom('accounts').selectAll().where('id', 'in', told).execute();
  for (const member of members.filter((each) => canSignIn(each) && !untold.has(each.id))) {
    await queueMail(tx, services, { template: 'recallWithdrawn', recallId, ...toAccount(member) });
  }
}
