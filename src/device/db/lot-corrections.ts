import { groupBy } from '@/core/domain/groups';
import { withCorrectedLots } from '@/core/domain/lot/lot-correction';
import { inForceByProduct, rankAfter } from '@/core/domain/ranked';
import { batchType } from '@/core/records/batch';
import { lotCorrectionType } from '@/core/records/lot-correction';
import type { AccountStore } from './account-store';
import type { SavedBatch } from './batches';
import type { JarComponent } from './list-rows';
import { findRecord, listRecords, listRecordsNaming } from './read-records';
import { saveRecord } from './write-records';

export type CorrectedComponent = JarComponent & { originalLot?: string };

/** For showing and searching. A save takes the batch as it was recorded, or the server refuses it. */
export type Corrected<Jar extends { components: JarComponent[] }> = Omit<Jar, 'components'> & {
  components: (Jar['components'][number] & CorrectedComponent)[];
};
export type CorrectedBatch = Corrected<SavedBatch>;

/** The jars with the lots in force. */
export async function withLotCorrections<Jar extends { uuid: string; components: JarComponent[] }>(
  store: AccountStore,
  batches: readonly Jar[],
): Promise<Corrected<Jar>[]> {
  const all = await listRecords(store, lotCorrectionType);
  const byJar = groupBy(all, ({ batchUuid }) => batchUuid);
  return batches.map((batch) => {
    const corrections = byJar.get(batch.uuid);
    if (!corrections) return batch;
    return { ...batch, components: withCorrectedLots(batch.components, corrections) };
  });
}

/** Sets a jar's lots, by product id. Resolves with false if the jar has been erased. */
export function correctLots(
  store: AccountStore,
  jar: { batchUuid: string; lots: Readonly<Record<number, string>>; now: string },
): Promise<boolean> {
  const { batchUuid, lots, now } = jar;
  return store.write(async () => {
    const batch = await findRecord(store, batchType, batchUuid);
    if (!batch) return false;
    const earlier = inForceByProduct(await listRecordsNaming(store, lotCorrectionType, batchUuid));
    const recorded = new Map(batch.components.map(({ productId, lot }) => [productId, lot]));
    for (const [productId, original] of recorded) {
      const last = earlier.get(productId);
      const lot = lots[productId]?.trim();
      if (lot === undefined || lot === (last?.lot ?? original)) continue;
      const { clientUuid } = batch;
      const content = { batchUuid, clientUuid, productId, lot, rank: rankAfter(last, now) };
      await saveRecord(store, lotCorrectionType, { content, now });
    }
    return true;
  });
}
