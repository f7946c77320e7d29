import type { Batch } from '@/core/contract/batches';
import type { ChangePage } from '@/core/contract/changes';
import { enqueueRecord } from '@/device/db/outbox';
import { changesOf, erasedAmong, type Applying } from './applying';

export async function rescueBatch({ store, now }: Applying, lost: Batch): Promise<void> {
  const { uuid, authorUid: _author, ...payload } = lost;
  if (await store.outbox.get({ uuid })) return;
  await enqueueRecord(store, { type: 'batch', action: 'save', uuid, payload, queuedAt: now });
}

export async function applyBatches({ store }: Applying, page: ChangePage): Promise<void> {
  const batches = changesOf(page, 'batch').map(({ record }) => record);
  if (batches.length === 0) return;
  const erased = await erasedAmong(
    store,
    batches.map(({ clientUuid }) => clientUuid),
  );
  await store.batches.bulkPut(
    batches
      .filter(({ clientUuid }) => !erased.has(clientUuid))
      .map((batch) => ({ uuid: batch.uuid, batch, confirmed: 1 })),
  );
}
