import { priceTermsType, priceType } from '@/core/records/prices';
import { shelfNoteType } from '@/core/records/shelf-note';
import { newStamp } from '@server/platform/access/secrets';
import type { Row, Tx } from '@server/platform/db/tables';

const RANKED_TYPES = [shelfNoteType.type, priceType.type, priceTermsType.type];

async function readRanked(tx: Tx, salonId: number) {
  const rows = await tx
    .selectFrom('records')
    .select(['uuid', 'type', 'content'])
    .where('salonId', '=', salonId)
    .where('type', 'in', RANKED_TYPES)
    .execute();
  return rows.flatMap(({ uuid, type, content }) => {
    if (content === null) return [];
    const { productId } = JSON.parse(content) as { productId?: number };
    return [{ uuid, type, subject: [type, productId].join() }];
  });
}

/**
 * Deletes a joiner's shelf notes, prices and terms where the host has its own, which they could
 * outrank. The tombstones follow the joiner's feed. Resolves with that feed's last place.
 */
export async function yieldToHost(tx: Tx, own: Row<'salons'>, hostId: number): Promise<number> {
  const settled = new Set((await readRanked(tx, hostId)).map(({ subject }) => subject));
  let seq = own.changeSeq;
  for (const { uuid, type, subject } of await readRanked(tx, own.id)) {
    if (!settled.has(subject)) continue;
    const stamp = newStamp();
    seq += 1;
    await tx
      .updateTable('records')
      .set({ content: null, saveId: null, stamp, changeSeq: seq })
      .where('uuid', '=', uuid)
      .execute();
    await tx
      .insertInto('salonChanges')
      .values({ salonId: own.id, seq, type, uuid, stamp })
      .execute();
  }
  return seq;
}
