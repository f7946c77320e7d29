import type { Batch } from '@/core/contract/batches';
import {
  batchContentOf,
  batchNumberOf,
  type BatchContent,
  type BatchInput,
} from '@/core/domain/jar/batch';
import { batchType } from '@/core/records/batch';
import { lotCorrectionType } from '@/core/records/lot-correction';
import type { AccountStore } from './account-store';
import { findRecord, listRecords, listRecordsNaming, type Saved } from './read-records';
import { saveRecord } from './write-records';

export type SavedBatch = Saved<BatchContent, Batch> & { number: string };

const numbered = (saved: Saved<BatchContent, Batch>): SavedBatch => ({
  ...saved,
  number: batchNumberOf(saved),
});

const latestFirst = (batches: Saved<BatchContent, Batch>[]): SavedBatch[] =>
  batches.map(numbered).toSorted((one, other) => (one.createdDate < other.createdDate ? 1 : -1));

/** Every batch of the salon, the latest first. */
export async function listBatches(store: AccountStore): Promise<SavedBatch[]> {
  return latestFirst(await listRecords(store, batchType));
}

/** The batches of one client or one formula, the latest first. */
export async function listBatchesOf(store: AccountStore, uuid: string): Promise<SavedBatch[]> {
  return latestFirst(await listRecordsNaming(store, batchType, uuid));
}

export async function findBatch(
  store: AccountStore,
  uuid: string,
): Promise<SavedBatch | undefined> {
  const saved = await findRecord(store, batchType, uuid);
  return saved && numbered(saved);
}

/** Resolves with the batch after the commit, or with undefined if its client has been erased. */
export function recordBatch(
  store: AccountStore,
  content: BatchInput,
  now: string,
): Promise<SavedBatch | undefined> {
  return store.write(async () => {
    const saved = await saveRecord(store, batchType, { content: batchContentOf(content), now });
    return saved && findBatch(store, saved.uuid);
  });
}

/** Gives a client a jar that was mixed for nobody, for good. Resolves with whether it is theirs now. */
export function giveBatchTo(
  store: AccountStore,
  { uuid, clientUuid, now }: { uuid: string; clientUuid: string; now: string },
): Promise<boolean> {
  return store.write(async () => {
    const batch = await findBatch(store, uuid);
    if (batch?.clientUuid !== null) return batch?.clientUuid === clientUuid;
    const { createdDate } = batch;
    const content = { ...batch, clientUuid };
    if (!(await saveRecord(store, batchType, { uuid, content, createdDate, now }))) return false;
    for (const each of await listRecordsNaming(store, lotCorrectionType, uuid)) {
      if (each.clientUuid !== null) continue;
      await saveRecord(store, lotCorrectionType, {
        ...each,
        content: { ...each, clientUuid },
        now,
      });
    }
    return true;
  });
}
