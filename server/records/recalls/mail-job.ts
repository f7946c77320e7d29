import { canSignIn, readMembers } from '@server/identity/salons/members';
import type { Row, Tx } from '@server/platform/db/tables';
import type { Job } from '@server/platform/jobs/runner';
import { queueMail, toAccount } from '@server/platform/mail/queue';
import { paced } from '@server/platform/pace';
import type { Services } from '@server/platform/services';
import { findAffectedSalonIds } from './affected-jars';

async function findUntoldSalonIds({ db }: Services, recall: Row<'recalls'>): Promise<Set<number>> {
  const affected = await findAffectedSalonIds(db, recall);
  const told = db.selectFrom('recallMails').select('accountId').where('recallId', '=', recall.id);
  const untold = await db
    .selectFrom('accounts')
    .select('salonId')
    .where('enabled', '=', 1)
    .where('passwordHash', 'is not', null)
    .where('id', 'not in', told)
    .execute();
  return new Set(untold.map(({ salonId }) => salonId).filter((id) => affected.has(id)));
}

async function tellSalon(
  tx: Tx,
  services: Services,
  { salonId, recallId }: { salonId: number; recallId: number },
): Promise<void> {
  const recall = tx.selectFrom('recalls').select('state').where('id', '=', recallId);
  if ((await recall.executeTakeFirst())?.state !== 'OPEN') return;
  for (const member of (await readMembers(tx, salonId)).filter(canSignIn)) {
    const isNews = await tx
      .insertInto('recallMails')
      .values({ accountId: member.id, recallId })
      .onConflict((conflict) => conflict.doNothing())
      .returning('accountId')
      .executeTakeFirst();
    if (isNews)
      await queueMail(tx, services, { template: 'recall', recallId, ...toAccount(member) });
  }
}

async function tellAffectedSalons(services: Services, closing: AbortSignal): Promise<void> {
  const open = services.db.selectFrom('recalls').selectAll().where('state', '=', 'OPEN');
  for await (const recall of paced(await open.execute())) {
    for await (const salonId of paced(await findUntoldSalonIds(services, recall))) {
      if (closing.aborted) return;
      await services.write(null, (tx) => tellSalon(tx, services, { salonId, recallId: recall.id }));
    }
  }
}

/** It looks again each minute, for jars that sync late, corrected lots and new colleagues. */
export const recallMailJob: Job = { name: 'recalls', everyMs: 60_000, run: tellAffectedSalons };
