import type { Services } from '@server/platform/services';

/** Devices confirm at every sync, which outlasts a restore. Only news is written. */
export async function noteHeard(
  { db, writeConcurrently }: Services,
  loginId: string,
  uuids: string[],
): Promise<void> {
  const noted = db.selectFrom('recallReceipts').select('recallId').where('loginId', '=', loginId);
  const unheard = await db
    .selectFrom('recalls')
    .select(['id', 'uuid'])
    .where('state', '=', 'OPEN')
    .where('id', 'not in', noted)
    .execute();
  const news = unheard.filter(({ uuid }) => uuids.includes(uuid));
  if (news.length === 0) return;
  await writeConcurrently(null, (tx) =>
    tx
      .insertInto('recallReceipts')
      .values(news.map(({ id }) => ({ loginId, recallId: id })))
      .onConflict((conflict) => conflict.doNothing())
      .execute(),
  );
}
