import * as v from 'valibot';
import { ReactionSchema } from '@/core/domain/reaction/reaction';
import type { Fields } from '@/core/records/define-record';
import { flag } from '@server/platform/db/sql';
import type { SalonWrite } from '../feed/salon-write';

/** Keeps the inbox true to a reaction that was saved, or emptied by a delete or an erasure. */
export async function followReport(
  { tx, now }: SalonWrite,
  reactionUuid: string,
  content: Fields | null,
): Promise<void> {
  const reaction = content && v.parse(ReactionSchema, content);
  if (!reaction?.isReported || reaction.isWithdrawn) {
    await tx.deleteFrom('reactionReports').where('reactionUuid', '=', reactionUuid).execute();
    return;
  }
  await tx
    .insertInto('reactionReports')
    .values({
      reactionUuid,
      batchUuid: reaction.batchUuid,
      // No time of day, which could be matched with a salon's last sync.
      receivedOn: now.slice(0, 10),
      awaitsMail: flag(reaction.severity === 'SEVERE'),
    })
    .onConflict((conflict) => conflict.column('reactionUuid').doNothing())
    .execute();
}
