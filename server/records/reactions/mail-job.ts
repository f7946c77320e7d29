import type { Job } from '@server/platform/jobs/runner';
import { queueMail, toAccount } from '@server/platform/mail/queue';
import type { Services } from '@server/platform/services';

/** The mail says only that there is one, since no erasure could reach a mailbox. */
async function tellOfSevereReports(services: Services): Promise<void> {
  await services.write(null, async (tx) => {
    const { numUpdatedRows } = await tx
      .updateTable('reactionReports')
      .set({ awaitsMail: 0 })
      .where('awaitsMail', '=', 1)
      .executeTakeFirstOrThrow();
    if (!numUpdatedRows) return;
    const admins = await tx
      .selectFrom('accounts')
      .select(['id', 'email', 'preferredLocale'])
      .where((eb) => eb.and({ role: 'ADMIN', enabled: 1 }))
      .execute();
    for (const admin of admins)
      await queueMail(tx, services, { template: 'severeReport', ...toAccount(admin) });
  });
}

/** The reports of one minute share a mail, so that no salon can flood a mailbox. */
export const severeReportJob: Job = {
  name: 'severe reports',
  everyMs: 60_000,
  run: tellOfSevereReports,
};
