import { randomUUID } from 'node:crypto';
import type { BodyOf } from '@/core/contract/endpoint';
import type { createRecall, endRecall } from '@/core/contract/recalls';
import { lotKeyOf } from '@/core/domain/lot/lot-match';
import type { Row, Tx } from '@server/platform/db/tables';
import { bumpCatalogueVersion } from '@server/platform/db/versions';
import { refuse } from '@server/platform/http/api-error';
import type { Services } from '@server/platform/services';
import { lotsOf } from './affected-jars';
import { dropUnsentMails, tellOfWithdrawal } from './ending-mail';

export interface Outcome {
  recall: Row<'recalls'>;
  isRepeat: boolean;
}

const keysOf = (lots: string[]): string => lots.map(lotKeyOf).sort().join();

export async function openRecall(
  tx: Tx,
  { productId, lots: typed, message }: BodyOf<typeof createRecall>,
  now: Date,
): Promise<Outcome> {
  const product = tx.selectFrom('products').select('id').where('id', '=', productId);
  if (!(await product.executeTakeFirst())) refuse('NOT_FOUND');
  const keys = typed.map(lotKeyOf);
  const lots = typed.filter((lot, index) => keys.indexOf(lotKeyOf(lot)) === index);
  const alike = await tx
    .selectFrom('recalls')
    .selectAll()
    .where((eb) => eb.and({ productId, message, state: 'OPEN' }))
    .execute();
  const same = alike.find((other) => keysOf(lotsOf(other)) === keysOf(lots));
  if (same) return { recall: same, isRepeat: true };

  const recall = await tx
    .insertInto('recalls')
    .values({
      uuid: randomUUID(),
      productId,
      lots: JSON.stringify(lots),
      message,
      state: 'OPEN',
      createdAt: now.toISOString(),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await bumpCatalogueVersion(tx, now);
  return { recall, isRepeat: false };
}

export async function setRecallState(
  tx: Tx,
  { id, state }: BodyOf<typeof endRecall>,
  services: Services,
): Promise<Outcome> {
  const found = tx.selectFrom('recalls').selectAll().where('id', '=', id);
  const recall = (await found.executeTakeFirst()) ?? refuse('NOT_FOUND');
  if (recall.state === state) return { recall, isRepeat: true };
  if (recall.state === 'WITHDRAWN') refuse('STALE', 'ERROR_RECALL_WITHDRAWN');
  await tx.updateTable('recalls').set({ state }).where('id', '=', id).execute();
  await tx.deleteFrom('recallReceipts').where('recallId', '=', id).execute();
  await dropUnsentMails(tx, id);
  if (state === 'WITHDRAWN') await tellOfWithdrawal(tx, services, id);
  await bumpCatalogueVersion(tx, services.now());
  return { recall, isRepeat: false };
}
