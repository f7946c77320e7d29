import type { NoticeType } from '@/core/contract/my-salon';
import { flag } from '@server/platform/db/sql';
import type { Tx } from '@server/platform/db/tables';
import { queueSalonMail } from '@server/platform/mail/queue';
import type { Services } from '@server/platform/services';
import { canSignIn, readMembers } from './members';

/** One change to who is in a salon, and the address of whoever makes it. */
export interface Change {
  tx: Tx;
  services: Services;
  actor: string;
}

/** Tells everyone who is in the salon now, in the app and by mail. */
export async function tellMembers(
  { tx, services, actor }: Change,
  salonId: number,
  news: { type: NoticeType; subject: string },
): Promise<void> {
  const createdAt = services.now().toISOString();
  for (const member of await readMembers(tx, salonId)) {
    const isActor = member.email === actor;
    await tx
      .insertInto('salonNotices')
      .values({ ...news, actor, createdAt, accountId: member.id, isRead: flag(isActor) })
      .execute();
    if (!isActor && canSignIn(member)) await queueSalonMail(tx, services, 'salonChange', member);
  }
}

/** For what the back office does to an account. Nobody needs telling in a salon of one. */
export async function tellColleagues(
  change: Change,
  { salonId, email }: { salonId: number; email: string },
  type: NoticeType,
): Promise<void> {
  if ((await readMembers(change.tx, salonId)).length === 1) return;
  await tellMembers(change, salonId, { type, subject: email });
}
