import { v4 as randomUuid } from 'uuid';
import type { Batch } from '@/core/contract/batches';
import type { Fault } from '@/core/contract/errors';
import { batchContentOf, batchNumberOf, type BatchInput } from '@/core/domain/jar/batch';
import type { AccountStore } from './account-store';
import { isErased } from './erasure';
import { enqueueRecord } from './outbox';
import type { BatchEntry, OutboxEntry, SyncState } from './rows';

export interface SavedBatch extends Batch {
  number: string;
  state: SyncState;
  refusal: Fault | null;
}

const isBatchEntry = (entry: OutboxEntry): entry is BatchEntry => entry.type === 'batch';

function synced(batch: Batch): SavedBatch {
  return { ...batch, number: batchNumberOf(batch), state: 'synced', refusal: null };
}

function unsent(authorUid: string, { uuid, payload, refusal }: BatchEntry): SavedBatch {
  const state = refusal ? 'refused' : 'waiting';
  return { ...synced({ ...payload, uuid, authorUid }), state, refusal };
}

/** Every batch of the salon, the latest first. */
export function listBatches(store: AccountStore): Promise<SavedBatch[]> {
  return store.transaction('r', store.batches, store.outbox, async () => {
    const entries = (await store.outbox.toArray()).filter(isBatchEntry);
    const rows = await store.batches.toArray();
    const all = [
      ...entries.map((entry) => unsent(store.uid, entry)),
      ...rows.map(({ batch }) => synced(batch)),
    ];
    return [...new Map(all.map((batch) => [batch.uuid, batch])).values()].toSorted((one, other) =>
      one.createdDate < other.createdDate ? 1 : -1,
    );
  });
}

export function findBatch(store: AccountStore, uuid: string): Promise<SavedBatch | undefined> {
  return store.transaction('r', store.batches, store.outbox, async () => {
    const row = await store.batches.get(uuid);
    if (row) return synced(row.batch);
    const entry = (await store.outbox.where({ uuid }).toArray()).find(isBatchEntry);
    return entry && unsent(store.uid, entry);
  });
}

/** Resolves with the batch after the commit, or with undefined if its client has been erased. */
export async function recordBatch(
  store: AccountStore,
  content: BatchInput,
  now: string,
): Promise<SavedBatch | undefined> {
  const uuid = randomUuid();
  const payload = { ...batchContentOf(content), createdDate: now };
  return store.write(async () => {
    if (await isErased(store, payload.clientUuid)) return undefined;
    await enqueueRecord(store, { type: 'batch', action: 'save', uuid, payload, queuedAt: now });
    return findBatch(store, uuid);
  });
}
